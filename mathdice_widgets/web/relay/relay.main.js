// All that the teacher's and the families' screens need of the relay. See core/relay.js.

import { openBridge } from "./bridge.js";
import { openBroker } from "./broker.js";
import * as channel from "./channel.js";
import * as checking from "./checking.js";
import * as door from "./door.js";
import * as mailbox from "./mailbox.js";
import * as seal from "./seal.js";

export default { openBroker, openBridge, ...seal, ...channel, ...door, ...mailbox, ...checking };
