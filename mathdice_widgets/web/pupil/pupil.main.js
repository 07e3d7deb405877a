// The pupils' page that the teacher's own computer serves.

import { startPupilsPage } from "./page.js";

startPupilsPage(globalThis.mathdiceKit);
