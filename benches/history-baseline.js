// The history baseline as a whole process, to set beside the native command.
import { readFileSync } from "node:fs";
import { history } from "./baselines.js";

const [file, game, commit] = process.argv.slice(2);
console.log(JSON.stringify(history(readFileSync(file), game, [{ commit }])));
