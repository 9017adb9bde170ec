# shellcheck shell=bash
# Finds Android's tools: the SDK's where it is installed, and otherwise Debian's.

# shellcheck source=scripts/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../scripts/lib.sh"

MIN_API=26
TARGET_API=36
PAGE_SIZE=16384
SDK=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-}}
export MIN_API TARGET_API PAGE_SIZE

# The folder in $1 with the highest version for a name, if there is one.
newest_in() { [ ! -d "$1" ] || find "$1/" -mindepth 1 -maxdepth 1 -type d | sort -V | tail -n 1; }

sdk_framework() { echo "$SDK/platforms/android-$TARGET_API/android.jar"; }
has_sdk() { [ -n "$SDK" ] && [ -f "$(sdk_framework)" ] && [ -n "$(newest_in "$SDK/build-tools")" ]; }

# Puts aapt2, zipalign and apksigner on PATH.
need_apk_tools() {
    if has_sdk; then
        PATH=$(newest_in "$SDK/build-tools"):$PATH
    else
        need_packages aapt android-framework-res apksigner zipalign
    fi
    need_packages pngquant unzip zip
    command -v aapt2 >/dev/null ||
        die "there is no aapt2: set ANDROID_HOME to an SDK with build tools and API $TARGET_API"
}

# Whether the file or folder $1, such as assets/sheets, belongs in an APK.
is_shipped() { ! grep -qxF "$(cut -d/ -f2 <<<"$1")" build/unshipped-assets.txt; }

# The symbols that android/symbols.txt lists for library $1.
symbols_of() { awk -v library="$1" '$1 == library { print $2 }' android/symbols.txt; }
