// Starts the page's scripts. Every screen also works without them, and the server checks every answer.

import "./script/deck_check.js";
import "./script/drafts.js";
import "./script/forms.js";
import "./script/icons.js";
import "./script/keypad.js";
import "./script/links.js";
import "./script/picks.js";
import "./script/search.js";
import { ready } from "./script/host.js";
import { startWatching } from "./script/live.js";
import { begin } from "./script/screen.js";

ready.then(begin).then(startWatching);
