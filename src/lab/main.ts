import { byId, iconButton } from "./dom.js";
import { startExports, startImports } from "./files.js";
import { followLinks } from "./history.js";
import { startMap } from "./map/index.js";
import { clearNotice } from "./notice.js";
import { startOctaves } from "./octaves.js";
import { startLayers } from "./panel/layers.js";
import { startPathSwitch } from "./panel/path.js";
import { FIRST_WORLD, startPresets } from "./panel/presets.js";
import { startSettings } from "./panel/settings.js";
import { Store } from "./store.js";
import { startTabs } from "./tabs.js";

const store = new Store(FIRST_WORLD);
followLinks(store);
startExports(store, startMap(store));
startImports(store);
startPresets(store, startPathSwitch(store, FIRST_WORLD));
startLayers(store);
startSettings(store);
startOctaves(store);
startTabs({
  smoke: async () => (await import("./smoke/index.js")).startSmoke(),
  verify: async () => (await import("./verify/index.js")).startVerify(),
});
byId("notice").append(iconButton("close", "Dismiss", clearNotice));
