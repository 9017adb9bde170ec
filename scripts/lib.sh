# shellcheck shell=bash
# What the project's scripts share. Source it; it moves to the project's root.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

# Downloads and builds that are worth keeping between clones.
CACHE=${HEDGEROW_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hedgerow}

# The Rust that the project is linted and released with. A newer one has new warnings, and its standard library may
# import functions that android/symbols.txt does not list.
RUST_VERSION=1.95.0

say() { echo "hedgerow: $*" >&2; }
die() { say "$@"; exit 1; }

# Installs those of the named Debian packages that are missing, and says so.
need_packages() {
    if ! command -v dpkg-query >/dev/null; then
        [ "$(uname)" != Linux ] || say "this is not Debian, so install the equivalents of these yourself: $*"
        return 0
    fi
    local package missing=() as_root=()
    for package; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    say "installing the system packages that are missing: ${missing[*]}"
    [ "$(id -u)" = 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

need_game_packages() {
    need_packages gcc libc6-dev pkg-config libasound2-dev mesa-vulkan-drivers libvulkan1 libegl1 libegl-mesa0 \
        libgles2 libgl1-mesa-dri libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1
}

# Switches to RUST_VERSION where rustup can provide it, unless RUSTUP_TOOLCHAIN asks for another. A rust-toolchain.toml
# would do the same, but would stop every cargo command on a machine that cannot download that version.
use_pinned_rust() {
    [[ -z ${RUSTUP_TOOLCHAIN:-} && $(rustc --version) != "rustc $RUST_VERSION "* ]] || return 0
    if rustup run $RUST_VERSION rustc --version >/dev/null 2>&1 ||
        rustup toolchain install $RUST_VERSION --no-self-update --profile minimal --component clippy,rustfmt >&2; then
        export RUSTUP_TOOLCHAIN=$RUST_VERSION
    else
        say "rustup cannot install Rust $RUST_VERSION, so going on with $(rustc --version)"
    fi
}

has_rust_target() { [ -d "$(rustc --print sysroot)/lib/rustlib/$1/lib" ]; }

# Puts a Rust that can build for the named targets first on PATH: the pinned one if rustup can add them, and
# otherwise conda-forge's, which is the oldest Rust that the project supports.
need_rust_targets() {
    local version=1.93.1 target lacking=()
    local prefix=$CACHE/rust-$version
    use_pinned_rust
    for target; do has_rust_target "$target" || lacking+=("$target"); done
    [ ${#lacking[@]} -gt 0 ] || return 0
    if [ ! -x "$prefix/bin/rustc" ]; then
        say "adding Rust targets: ${lacking[*]}"
        if rustup target add "${lacking[@]}" >/dev/null 2>&1; then return 0; fi
        command -v micromamba >/dev/null || die "rustup cannot add ${lacking[*]}, and there is no micromamba to fetch them with"
        say "rustup cannot add them, so installing Rust $version from conda-forge in $prefix"
        micromamba create -q -y -p "$prefix" -c conda-forge --no-deps "rust=$version" \
            "rust-std-$(rustc --print host-tuple)=$version" >&2
    fi
    export PATH=$prefix/bin:$PATH
    for target; do has_rust_target "$target" || fetch_rust_std "$target" "$version" "$prefix"; done
}

# Some targets are published only in the Windows build of the package. Their libraries are the same on any host.
fetch_rust_std() {
    local target=$1 version=$2 prefix=$3 scratch
    say "installing the standard library for $target"
    scratch=$(mktemp -d)
    local create=(micromamba create -q -y -p "$scratch/std" -c conda-forge --no-deps)
    "${create[@]}" "rust-std-$target=$version" >/dev/null 2>&1 ||
        "${create[@]}" --platform win-64 "rust-std-$target=$version=win_0" >&2
    cp -r "$(find "$scratch/std" -type d -path "*/rustlib/$target")" "$prefix/lib/rustlib/"
    rm -rf "$scratch"
}

# Puts a Python environment with the named PyPI packages first on PATH. The first argument names it.
need_python() {
    local home=$CACHE/python-$1
    shift
    if [ "$(cat "$home/packages" 2>/dev/null)" != "$*" ]; then
        need_packages python3-venv
        say "installing Python packages in $home: $*"
        python3 -m venv --clear "$home"
        "$home/bin/pip" install --quiet --disable-pip-version-check "$@" >&2
        echo "$*" >"$home/packages"
    fi
    export PATH=$home/bin:$PATH
}

# Prints the folder of the last release's source, which benchmarks are compared with.
release_source() {
    local commit=b789e94
    local folder=$CACHE/release-$commit
    if [ ! -d "$folder" ]; then
        git cat-file -e "$commit^{commit}" || die "this clone lacks the release, $commit: try git fetch --unshallow"
        # The folder gets its name only when it is whole, so that an interrupted run leaves nothing to trip over.
        mkdir -p "$folder.part"
        git archive $commit | tar -x -C "$folder.part"
        mv "$folder.part" "$folder"
    fi
    echo "$folder"
}
