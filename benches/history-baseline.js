// The history baseline as a whole process, to set beside the native command.
import { readFileSync } from "node:fs";
import { history } from "./audits.js";

const [file, task] = process.argv.slice(2);
console.log(JSON.stringify(history(readFileSync(file), JSON.parse(task))));
