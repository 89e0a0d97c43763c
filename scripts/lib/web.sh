# shellcheck shell=bash
# The set-up for the browser build.

# shellcheck source=scripts/lib/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/setup.sh"

web_target=wasm32-unknown-unknown
# The oldest Rust for which conda-forge has that target.
conda_rust=1.96.0
# Panic messages hold source paths, which must not tell where a published game was built.
hide_paths="--remap-path-prefix=$cargo_home=cargo --remap-path-prefix=$cache=cache"

has_web_target() {
    [[ -d $(rustc --print target-libdir --target $web_target) ]]
}

need_web_toolchain() {
    local toolchain=$cache/web-toolchain
    has_web_target && return
    [[ -d $toolchain/lib/rustlib/$web_target ]] || rustup target add $web_target 2>/dev/null || true
    has_web_target && return
    if [[ ! -d $toolchain/lib/rustlib/$web_target ]]; then
        command -v micromamba >/dev/null ||
            die "cannot add Rust's $web_target target: install rustup, or micromamba to take it from conda-forge"
        micromamba create -y -q -p "$toolchain" -c conda-forge \
            "rust=$conda_rust" "rust-std-$web_target=$conda_rust" >&2
    fi
    PATH=$toolchain/bin:$PATH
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
    command -v npm >/dev/null || need_packages nodejs npm
    npm --prefix "$root/web" ls >/dev/null 2>&1 || npm --prefix "$root/web" ci --no-audit --no-fund >&2
}

set_up_web() {
    need_rust
    need_bundler
    need_web_toolchain
    # Another toolchain would otherwise rebuild the desktop's build scripts, and they its.
    export CARGO_TARGET_DIR=$cache/target-web
    export CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$hide_paths
}

# Runs a cargo command on the small build that is published.
cargo_web() {
    cargo "$1" --manifest-path "$root/Cargo.toml" --locked --target $web_target --profile web "${@:2}"
}
