# shellcheck shell=bash
# Compiles the stand-in.

# Not the javac on PATH, which may be newer than the Java that the stand-in loads.
JDK=/usr/lib/jvm/default-java
C_FLAGS=(-std=gnu2x -D_GNU_SOURCE -Wall -Wextra -g -O1 -isystem "$JDK/include" -isystem "$JDK/include/linux")

need_stand_in_packages() {
    need_packages default-jdk-headless gcc libc6-dev libegl-dev libgles-dev libvulkan-dev libx11-dev
}

# compile_java FOLDER [FLAG]...
compile_java() {
    local sources
    mapfile -t sources < <(find android/stand-in/java -name '*.java')
    # The library has AccessKit's one class as Android's bytecode, which only Android runs. This is its source.
    sources+=("$(cargo metadata --locked --format-version 1 --filter-platform x86_64-linux-android |
        grep -o '"manifest_path":"[^"]*/accesskit_android-[^"/]*' | cut -d '"' -f 4)/java/dev/accesskit/android/Delegate.java")
    # Without this flag, the first + of two strings takes seconds under qemu.
    "$JDK/bin/javac" -XDstringConcat=inline -d "$@" "${sources[@]}"
}

# compile_native COMPILER PROGRAM LIBJVM [FLAG]...
compile_native() {
    # The loader finds the game's imports by name in this program and in the libraries that it links.
    "$1" "${C_FLAGS[@]}" -o "$2" android/stand-in/native/*.c -rdynamic -Wl,--no-as-needed "${@:4}" \
        "$3" -Wl,-rpath,"$(dirname "$3")" -l:libX11.so.6 -lm
}
