/// <reference lib="esnext.disposable" />
export * from "../pkg/faircheck.js";
export { default, default as init } from "../pkg/faircheck.js";
