# shellcheck shell=bash
# The set-up for the browser build.

# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

web_target=wasm32-unknown-unknown
node_version=26
# Panic messages hold source paths, which must not tell where a published game was built.
hide_paths="--remap-path-prefix=$cargo_home=cargo --remap-path-prefix=$cache=cache"

need_web_target() {
    [[ -d $(rustc --print target-libdir --target $web_target) ]] ||
        rustup target add $web_target >&2 ||
        die "cannot add Rust's $web_target target: this needs rustup, from https://rustup.rs"
}

# The tool must be of the same version as the library in the lock file.
need_wasm_bindgen() {
    local version
    version=$(grep -A1 -x 'name = "wasm-bindgen"' "$root/Cargo.lock" | sed -n 's/^version = "\(.*\)"/\1/p')
    local home=$cache/wasm-bindgen-$version
    [[ -x $home/bin/wasm-bindgen ]] ||
        env -u CARGO_TARGET_DIR cargo install --debug --locked --root "$home" \
            wasm-bindgen-cli --version "$version" --bin wasm-bindgen
    PATH=$home/bin:$PATH
}

need_bundler() {
    command -v python3 >/dev/null || need_packages python3
    need_wasm_bindgen
}

# Refuses the bundler's options now, and not after a long build.
check_bundle_options() {
    [[ $# == 0 || ($# == 2 && $1 == --address) ]] || die "usage: $0 [--address URL]"
    command -v python3 >/dev/null || need_packages python3
    python3 "$root/scripts/lib/bundle.py" check "$@"
}

# Debian has no package of Firefox's WebDriver server.
need_geckodriver() {
    local home=$cache/geckodriver
    PATH=$PATH:$home/bin
    command -v geckodriver >/dev/null && return
    if command -v micromamba >/dev/null; then
        micromamba create -y -q -p "$home" -c conda-forge geckodriver >&2
    else
        need_rust
        env -u CARGO_TARGET_DIR cargo install --debug --locked --root "$home" geckodriver
    fi
}

need_node_packages() {
    local found
    found=$(node --version 2>/dev/null) || found=v0
    printf '%s\n' "v$node_version" "$found" | sort -C -V ||
        die "Node.js $node_version or later is needed: see https://nodejs.org"
    npm --prefix "$root/web" ls >/dev/null 2>&1 || npm --prefix "$root/web" ci --no-audit --no-fund >&2
}

set_up_web() {
    need_rust
    need_bundler
    need_web_target
    # With a folder of its own, this build can run beside the desktop's.
    export CARGO_TARGET_DIR=$cache/target-web
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$hide_paths
}

# Runs a cargo command on the small build that is published.
cargo_web() {
    cargo "$1" --manifest-path "$root/Cargo.toml" --locked --target $web_target --profile web "${@:2}"
}
