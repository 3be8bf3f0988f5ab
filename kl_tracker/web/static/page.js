// Comforts only: every screen works without a script, and the server checks every answer.

import "./script/drafts.js";
import "./script/forms.js";
import "./script/keypad.js";
import "./script/live.js";
import "./script/picks.js";
import "./script/search.js";
import { begin } from "./script/screen.js";

begin();
