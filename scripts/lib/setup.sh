# shellcheck shell=bash
# The set-up that the scripts share. Each step does nothing when there is nothing to do.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cargo_home=${CARGO_HOME:-$HOME/.cargo}
cache=${BREAKOUT_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/breakout}

die() {
    echo "error: $*" >&2
    exit 1
}

# Installs the missing ones of these Debian packages. On another Linux it names them.
need_packages() {
    [[ $(uname) == Linux ]] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "note: this needs your system's equivalents of these Debian packages: $*" >&2
        return 0
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}" >&2
    # Two scripts may be setting up at once, and apt serves one at a time.
    {
        flock 9
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
            apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
    } 9<"${BASH_SOURCE[0]}"
}

# Installs what a requirements file lists, for $cache/venv/bin/python.
need_python_packages() {
    need_packages python3-venv
    [[ -x $cache/venv/bin/pip ]] || python3 -m venv "$cache/venv"
    "$cache/venv/bin/pip" install -q --disable-pip-version-check -r "$1"
}

need_rust() {
    need_packages gcc libc6-dev
    PATH=$PATH:$cargo_home/bin
    if ! command -v cargo >/dev/null; then
        need_packages curl ca-certificates
        echo "Installing Rust with rustup" >&2
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y
    fi
    local needed found
    needed=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
    found=$(rustc --version | cut -d' ' -f2)
    printf '%s\n' "$needed" "$found" | sort -C -V ||
        die "Rust $needed or later is needed, and this is $found: run 'rustup update', or see https://rustup.rs"
}

set_up_desktop() {
    need_packages pkg-config libasound2-dev libudev-dev libwayland-dev libxkbcommon-dev \
        libxkbcommon-x11-0 libx11-xcb1 libxcursor1 libxi6 libvulkan1 mesa-vulkan-drivers
    need_rust
}
