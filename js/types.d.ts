export * from "../pkg/faircheck.js";
export { default, default as init } from "../pkg/faircheck.js";
