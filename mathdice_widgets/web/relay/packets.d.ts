// The part of the MQTT library that broker.js uses. The library has no types of its own.

declare module "u8-mqtt-packet/esm/*" {
  interface Packet {
    reason?: object;
    answers: { ok: boolean }[];
    topic: string;
    payload: Uint8Array;
  }
  export const mqtt_opts_v4: object;
  export function mqtt_pkt_ctx(
    level: 4,
    options: object,
  ): {
    encode_pkt(type: string, packet: object): Uint8Array<ArrayBuffer>;
    decode_pkt(first: number, body: Uint8Array): Packet;
  };
}
