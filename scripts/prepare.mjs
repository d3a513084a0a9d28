// npm runs this to pack the package or to install it from git, which need a build. It also runs it
// after installing this checkout's own dependencies, which do not.
import { realpathSync } from "node:fs";
import { root } from "./shell.mjs";

const { npm_command: command, npm_config_local_prefix: project, npm_config_ignore_scripts: ignore } = process.env;
const isForOthers = ["pack", "publish"].includes(command) || realpathSync(project ?? root) !== realpathSync(root);
if (isForOthers && ignore !== "true") await import("./build.mjs");
