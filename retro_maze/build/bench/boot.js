// The translator starts first, so that it loads while the editor does.

import { startPython, takeParts } from "python.js";
import { byId, complain } from "words.js";

export const settings = JSON.parse(byId("settings").textContent);
export const parts = takeParts();
export const translator = startPython(
  { entry: "editing", parts, sizes: settings.sizes },
  {
    progress: (share) => Object.assign(byId("progress"), { value: 0.5 + share / 2 }),
    end: complain,
  },
);
