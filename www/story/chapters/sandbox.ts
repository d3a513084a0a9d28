export { openSandbox as default } from "../../sandbox/index.ts";
