// Running other programs, and telling the user what is going on.
import { spawn, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
export const targetDir = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");
export const windows = process.platform === "win32";
export const executable = (name) => (windows ? `${name}.exe` : name);

/** A failure whose message says it all, so that a stack trace would only be noise. */
export class Failure extends Error {}

/** Runs a script's body, and turns a `Failure` into one message and exit status 1. */
export async function main(body) {
  try {
    await body();
  } catch (error) {
    if (!(error instanceof Failure) && !String(error.code).startsWith("ERR_PARSE_ARGS")) throw error;
    console.error(`\n${error.message}`);
    process.exit(1);
  }
}

/** Announces a piece of work, does it, and says how long it took. */
export async function step(title, work) {
  console.error(`\n== ${title}`);
  const start = performance.now();
  const result = await work();
  console.error(`   done in ${((performance.now() - start) / 1000).toFixed(1)} s: ${title.replace(/ \(.*\)$/, "")}`);
  return result;
}

/** As `Promise.all`, but all the work ends before a failure is told, so that no program is left running. */
export async function together(work) {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Runs a program in the repository's root, with its output on ours. */
export function run(program, args, { env, ...options } = {}) {
  return new Promise((resolve, reject) => {
    spawn(program, args, { cwd: root, stdio: "inherit", env: { ...process.env, ...env }, ...options })
      .on("error", (error) => reject(new Failure(`Could not start ${program}: ${error.message}`)))
      .on("exit", (status) => (status === 0 ? resolve() : reject(new Failure(`Failed: ${program} ${args.join(" ")}`))));
  });
}

/** Runs npm, or a program that an npm package installed. Windows starts these only through a shell. */
export function runNpmProgram(name, args, options) {
  const PATH = [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);
  const quoted = windows ? args.map((argument) => `"${argument}"`) : args;
  return run(name, quoted, { ...options, shell: windows, env: { PATH, ...options?.env } });
}

/** What a program prints, or undefined if it is missing or fails. */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { cwd: root, encoding: "utf8" });
  return status === 0 ? stdout.trim() : undefined;
}

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, executable(name)))).find(existsSync);
}

/** Those of `choices` (a list, or an object's keys) that the user named, in order; all of them if none was named. */
export function pick(choices, names = []) {
  const known = Array.isArray(choices) ? choices : Object.keys(choices);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) throw new Failure(`Unknown name "${unknown}". Choose from: ${known.join(", ")}.`);
  return known.filter((name) => names.length === 0 || names.includes(name));
}
