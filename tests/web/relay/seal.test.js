import assert from "node:assert/strict";
import { createDecipheriv, hkdfSync } from "node:crypto";
import { test } from "node:test";
import { CompactEncrypt } from "jose";
import * as sealing from "../../../mathdice_widgets/web/relay/seal.js";

const { newRoomKey, newSecret, PIECE, pieces, seal, sealTo, topicOf, unseal, unsealerOf } = sealing;
const SECRET = "AAAAAAAAAAAAAAAAAAAAAA";
const derived = (info, bytes) => Buffer.from(hkdfSync("sha256", SECRET, "mathdice/1", info, bytes));

test("version 1 is as the manual says, and opens without our code or jose", async () => {
  assert.equal(
    await topicOf(SECRET, "up"),
    `mathdice/1/${derived("topic up", 16).toString("hex")}`,
  );
  const written = (await seal(SECRET, "up", { name: "Zoë" })).split(".");
  const [header, , iv, body, tag] = written.map((part) => Buffer.from(part, "base64url"));
  assert.deepEqual(JSON.parse(header), { alg: "dir", enc: "A256GCM" });
  const cipher = createDecipheriv("aes-256-gcm", derived("key up", 32), iv);
  cipher.setAAD(Buffer.from(written[0])).setAuthTag(tag);
  const plain = Buffer.concat([cipher.update(body), cipher.final()]);
  assert.deepEqual([plain.length, JSON.parse(plain)], [256, { name: "Zoë" }]);
});

test("only the same secret and purpose open a message, and only as it was sealed", async () => {
  const text = await seal(SECRET, "up", 7);
  assert.equal(await unseal(SECRET, "up", text), 7);
  assert.equal(await unseal(SECRET, "down", text), null);
  assert.equal(await unseal(newSecret(), "up", text), null);
  // The last sign of each part has bits to spare.
  for (const { index } of text.matchAll(/[\w-](?=[\w-])/g)) {
    const changed =
      text.slice(0, index) + (text[index] === "A" ? "B" : "A") + text.slice(index + 1);
    assert.equal(await unseal(SECRET, "up", changed), null);
  }
});

test("other algorithms and compression are refused, even with the right key", async () => {
  const made = async (header) => {
    const jwe = new CompactEncrypt(Buffer.from("7"));
    jwe.setProtectedHeader({ alg: "dir", enc: "A256GCM", ...header });
    return unseal(SECRET, "up", await jwe.encrypt(derived("key up", 32)));
  };
  assert.equal(await made({}), 7);
  for (const header of [{ zip: "DEF" }, { alg: "A256GCMKW" }, { enc: "A128CBC-HS256" }])
    assert.equal(await made(header), null);
});

test("a missing secret is an error, and never a key", async () => {
  for (const secret of [undefined, null, "", "K7M3P"])
    await assert.rejects(seal(secret, "up", 1), /no secret/);
});

test("a message's length doesn't tell one name from another", async () => {
  const sealed = await Promise.all(["Al", "Maximiliane"].map((name) => seal(SECRET, "up", name)));
  assert.equal(sealed[0].length, sealed[1].length);
});

test("what is sealed to a public key opens only with its private key", async () => {
  const [room, other] = [await newRoomKey(), await newRoomKey()];
  const text = await sealTo(room.public, "hello");
  assert.equal(await (await unsealerOf(room))(text), "hello");
  assert.equal(await (await unsealerOf(other))(text), null);
  for (const key of [undefined, "", room.public.slice(1), "A".repeat(86)])
    assert.equal(await sealTo(key, "hello"), null);
});

test("pieces fit whatever their characters, and join up again", () => {
  assert.deepEqual(pieces(""), [""]);
  for (const sign of ["x", '"', "\\", "\0", "é", "÷€", "a🎲", "\ud800"]) {
    const whole = sign.repeat(6000);
    const sent = pieces(whole).map((piece) => Buffer.from(JSON.stringify(piece)));
    assert.ok(sent.every((bytes) => bytes.length <= PIECE + 2));
    assert.equal(sent.map((bytes) => JSON.parse(bytes)).join(""), whole);
  }
});
