# shellcheck shell=bash
# Compiles the game for one ABI, and links it with the NDK or without one.

rust_target_of() {
    case $1 in
        arm64-v8a) echo aarch64-linux-android ;;
        armeabi-v7a) echo armv7-linux-androideabi ;;
        x86_64) echo x86_64-linux-android ;;
        *) die "'$1' is not an ABI: choose from arm64-v8a, armeabi-v7a and x86_64" ;;
    esac
}

find_ndk() {
    [ -n "${HEDGEROW_NO_NDK:-}" ] || echo "${ANDROID_NDK_HOME:-${ANDROID_NDK_ROOT:-${SDK:+$(newest_in "$SDK/ndk")}}}"
}

# Panic messages name source files. These flags replace the folders that differ between machines with fixed names,
# in the form of CARGO_ENCODED_RUSTFLAGS. Where two match, rustc takes the later.
path_remapping_flags() {
    local registry IFS=$'\x1f' flags=("$PWD=/hedgerow" "$(pwd -P)=/hedgerow" "$CARGO_TARGET_DIR=/target")
    for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do flags+=("$registry=/crates"); done
    # With rust-src installed, rustc names those files and not the ones that the standard library was built from.
    flags+=("$(rustc --print sysroot)/lib/rustlib/src/rust=/rustc/$(rustc -vV | sed -n 's/^commit-hash: //p')")
    flags=("${flags[@]/#/--remap-path-prefix=}")
    echo "${flags[*]}"
}

# build_library ABI PROFILE FILE
build_library() {
    local target ndk flag rustc_flags cargo=(cargo)
    # The build id is a hash of what the linker writes, so the linker leaves out symbols, which can hold paths.
    local linker_flags=(-zdefs "-zmax-page-size=$PAGE_SIZE" "-zcommon-page-size=$PAGE_SIZE" -soname=libhedgerow.so
        --hash-style=both --build-id=sha1 --icf=all --pack-dyn-relocs=android --strip-all)
    # See src/platform/android/reader.rs.
    linker_flags+=(--wrap=AInputQueue_finishEvent)
    target=$(rust_target_of "$1")
    ndk=$(find_ndk)
    if [ -n "$ndk" ]; then
        local clang=("$ndk"/toolchains/llvm/prebuilt/*/bin/"${target/armv7/armv7a}$MIN_API-clang")
        [ -x "${clang[0]}" ] || die "the NDK in $ndk has no compiler for $1 at API $MIN_API"
        rustc_flags=("-Clinker=${clang[0]}")
        for flag in "${linker_flags[@]}"; do rustc_flags+=("-Clink-arg=-Wl,$flag"); done
    else
        # Named after what they are made from, so that cargo links again when that changes.
        local stubs=$CARGO_TARGET_DIR/android-stubs/$target
        stubs+=-$(grep -hEv '^(#|weak )' android/symbols.txt android/no_unwinder.rs | cksum | tr ' ' -)
        make_stubs "$target" "$stubs"
        rustc_flags=(-Clinker=rust-lld -Clinker-flavor=ld.lld "-Lnative=$stubs")
        for flag in "${linker_flags[@]}"; do rustc_flags+=("-Clink-arg=$flag"); done
    fi
    if [ "$2" = ship ]; then
        # A registry's folder must exist before it can be remapped.
        cargo fetch --locked --target "$target"
        cargo=(env "CARGO_ENCODED_RUSTFLAGS=$(path_remapping_flags)" CARGO_INCREMENTAL=0 cargo)
    fi
    "${cargo[@]}" rustc --locked --lib --crate-type cdylib --no-default-features --features game \
        --target "$target" --profile "$2" -- "${rustc_flags[@]}" ||
        die "the library for $1 did not build. If a symbol is undefined, read the top of android/symbols.txt"
    mkdir -p "$(dirname "$3")"
    cp "$CARGO_TARGET_DIR/$target/$2/libhedgerow.so" "$3"
}

# Empty libraries with the names and symbols of the phone's own, which is all that a linker needs of them.
make_stubs() {
    local target=$1 folder=$2 library
    mkdir -p "$folder"
    for library in aaudio android c dl log m; do
        {
            echo '#![no_std] core::arch::global_asm!(".text",'
            symbols_of "$library" | sed 's/.*/".globl &; .type &, %function; &: nop",/'
            echo ');'
        } | compile_object "$target" "$folder/$library.o" -
        lld -shared -soname "lib$library.so" -o "$folder/lib$library.so" "$folder/$library.o"
    done
    # lld goes by a file's contents, so one object serves as an archive.
    compile_object "$target" "$folder/libunwind.a" android/no_unwinder.rs
}

# compile_object TARGET FILE SOURCE
compile_object() { rustc --edition 2024 --target "$1" --crate-type lib --emit obj -O -Cpanic=abort -o "$2" "$3"; }

# The linker that comes with rustc. Some builds of it find LLVM only if they are told where it is, as rustc tells them.
lld() {
    local lib
    lib=$(rustc --print sysroot)/lib
    LD_LIBRARY_PATH=$lib DYLD_FALLBACK_LIBRARY_PATH=$lib \
        "$lib/rustlib/$(rustc --print host-tuple)/bin/rust-lld" -flavor gnu "$@"
}
