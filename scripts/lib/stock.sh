# shellcheck shell=bash
# Builds Bevy's own breakout example, the benchmark's peer, with default features and our profiles.

# shellcheck source=scripts/lib/web.sh
source "$(dirname "${BASH_SOURCE[0]}")/web.sh"

stock=$cache/stock

# The package holds no source: it points at the example in Cargo's copy of Bevy.
write_stock_package() {
    local bevy
    bevy=$(cargo metadata --manifest-path "$root/Cargo.toml" --locked --format-version 1 |
        grep -o '"[^"]*/bevy-[0-9.]*/Cargo.toml"' | tr -d '"' | xargs -d '\n' dirname)
    mkdir -p "$stock"
    [[ -f $stock/Cargo.lock ]] || cp "$root/Cargo.lock" "$stock"
    cat >"$stock/Cargo.toml" <<EOF
[package]
name = "stock"
$(grep -E '^(edition|rust-version) =' "$root/Cargo.toml")

[[bin]]
name = "stock"
path = "$bevy/examples/showcase/breakout.rs"

[dependencies]
bevy = "=${bevy##*-}"
bevy_ecs = { version = "=${bevy##*-}", default-features = false }

[lints.rust]
unexpected_cfgs = "allow"

$(sed -n '/^\[profile\.release\]/,/^\[lints/p' "$root/Cargo.toml" | grep -v '^\[lints')
EOF
}

build_stock() {
    write_stock_package
    cargo build --manifest-path "$stock/Cargo.toml" "$@"
}
