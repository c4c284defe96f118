// Compiles a crate to WebAssembly, and installs Rust's target for that if it is missing.

import { execFileSync, spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const WORKSPACE = join(ROOT, "bindings/js");
const BUILD = join(ROOT, "target/web");
/** For a Rust that cannot add the target. It is the release that scripts/toolchains uses. */
const CONDA_RUST = "1.94.0";
const CONDA_PREFIX = join(ROOT, "target/rust-for-web");

const output = (command, ...words) => execFileSync(command, words, { encoding: "utf8" }).trim();
const hasTarget = (rustc) => existsSync(output(rustc, "--print", "target-libdir", "--target", TARGET));
const isInstalled = (command) => !spawnSync(command, ["--version"]).error;

/** The PATH on which to find a Rust that has the target. */
function installRust() {
  const { PATH } = process.env;
  if (!isInstalled("rustc")) throw new Error("Install Rust first: https://rustup.rs");
  if (hasTarget("rustc")) return PATH;
  if (!isInstalled("micromamba")) {
    execFileSync("rustup", ["target", "add", TARGET], { stdio: "inherit" });
    return PATH;
  }
  const rustc = join(CONDA_PREFIX, "bin/rustc");
  if (!existsSync(rustc) || !hasTarget(rustc)) {
    const host = output("rustc", "--print", "host-tuple");
    const packages = ["rust", `rust-std-${host}`, `rust-std-${TARGET}`].map((name) => `${name}=${CONDA_RUST}`);
    // Its dependencies are a whole C toolchain, and the system's will do.
    const create = ["create", "--quiet", "--yes", "--no-deps", "--prefix", CONDA_PREFIX, "--channel", "conda-forge"];
    execFileSync("micromamba", [...create, ...packages], { stdio: ["ignore", 2, 2] });
  }
  return join(CONDA_PREFIX, "bin") + delimiter + PATH;
}

/** The licences of Rust's standard library and of the other crates that go into a crate's module. */
export function noticesOf(crate) {
  const script = join(ROOT, "scripts/downloads/notices.py");
  return execFileSync("python3", [script, crate, TARGET], { cwd: WORKSPACE, encoding: "utf8" });
}

/** Gives the module's path. */
export function compile(crate) {
  const flags = [
    "-Ctarget-feature=+simd128",
    // Panic messages name source files.
    `--remap-path-prefix=${process.env.CARGO_HOME ?? join(homedir(), ".cargo")}=cargo`,
    `--remap-path-prefix=${ROOT}=drunkard`,
  ];
  const build = ["build", "--quiet", "--locked", "--release", "--target", TARGET, "--target-dir", BUILD];
  execFileSync("cargo", [...build, "--package", crate], {
    cwd: WORKSPACE,
    env: { ...process.env, PATH: installRust(), CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f") },
    stdio: ["ignore", 2, 2],
  });
  return join(BUILD, TARGET, "release", `${crate.replaceAll("-", "_")}.wasm`);
}
