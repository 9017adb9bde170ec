# shellcheck shell=bash
# Packs the libraries in $STAGE/payload/lib, the assets and the resources as an APK or a bundle.
# An unsigned APK depends only on those files' names and contents, so that anyone can build the same one.

# The limit on an APK for one ABI, which is what a phone downloads.
MOST_BYTES=8000000
MANIFEST=android/AndroidManifest.xml

stage_assets() {
    local entry
    mkdir -p "$STAGE/payload/assets"
    for entry in assets/*; do
        ! is_shipped "$entry" || cp -R "$entry" "$STAGE/payload/assets/"
    done
    # The licences of the font and the libraries ask to go with every copy.
    cp LICENSE NOTICES.md assets/source/fonts/OFL.txt "$STAGE/payload/assets/"
}

# draw_icon_layer SHOWN HIDDEN. Launchers scale one density to all the others.
draw_icon_layer() {
    local folder=$STAGE/res/mipmap-xxhdpi side=324
    grep -q "<g id=\"$2\"" assets/source/icon.svg || die "assets/source/icon.svg has no group named $2"
    mkdir -p "$folder"
    # pngquant's dithering depends on how many threads it has.
    sed "s/<g id=\"$2\"/& display=\"none\"/" assets/source/icon.svg |
        rsvg-convert -w $side -h $side | OMP_NUM_THREADS=1 pngquant --strip - >"$folder/icon_$1.png"
}

compile_resources() {
    cp -R android/res "$STAGE/res"
    draw_icon_layer background foreground
    draw_icon_layer foreground background
    mkdir "$STAGE/compiled"
    aapt2 compile -o "$STAGE/compiled" "$STAGE"/res/*/*
}

# link_resources FOLDER VERSION ABI [AAPT2 OPTION...] leaves the compiled manifest and resources in FOLDER.
link_resources() {
    local folder=$1 version=$2 code framework
    code=$(version_code "$2" "$3")
    shift 3
    if has_sdk; then
        framework=(-I "$(sdk_framework)")
    else
        aapt2 compile --dir android/newer-framework/res -o "$STAGE/newer-framework.zip"
        aapt2 link --manifest android/newer-framework/AndroidManifest.xml -o "$STAGE/newer-framework.apk" \
            "$STAGE/newer-framework.zip"
        framework=(-I /usr/share/android-framework-res/framework-res.apk -I "$STAGE/newer-framework.apk")
    fi
    aapt2 link "${framework[@]}" --manifest "$MANIFEST" \
        --min-sdk-version "$MIN_API" --target-sdk-version "$TARGET_API" \
        --version-name "$version" --version-code "$code" -o "$STAGE/linked.zip" "$@" "$STAGE"/compiled/*
    rm -rf "$folder"
    unzip -q "$STAGE/linked.zip" -d "$folder"
}

# add_to_zip ZIP FOLDER, where ZIP is an absolute path. A zip records each file's time and mode, so both are fixed.
# From API 30 a phone refuses an APK whose resources.arsc is compressed.
add_to_zip() (
    cd "$2" || exit
    export TZ=UTC
    find . -type f -exec chmod 644 {} + -exec touch -t 198101010000 {} +
    find . -type f ! -name '.*' ! -name '*.arsc' | LC_ALL=C sort | zip -q -9 -X "$1" -@
    [ ! -f resources.arsc ] || zip -q -0 -X "$1" resources.arsc
)

# compress_payload [-z] compresses the assets and libraries once, for every APK to copy.
# -z compresses again with Zopfli, which is slow and saves a little.
compress_payload() {
    rm -f "$STAGE/deflated.zip"
    add_to_zip "$STAGE/deflated.zip" "$STAGE/payload"
    zipalign -f "$@" 1 "$STAGE/deflated.zip" "$STAGE/payload.zip"
}

# pack_apk FILE VERSION [ABI] makes an unsigned APK with that ABI's library, or with every library.
pack_apk() {
    local abi=${3:-}
    rm -f "$STAGE/unaligned.apk"
    zip -q "$STAGE/payload.zip" --copy 'assets/*' "lib/${abi:+$abi/}*" --out "$STAGE/unaligned.apk"
    link_resources "$STAGE/linked" "$2" "$abi"
    add_to_zip "$STAGE/unaligned.apk" "$STAGE/linked"
    zipalign -f 4 "$STAGE/unaligned.apk" "$1"
}

check_size() {
    local bytes
    bytes=$(($(wc -c <"$1")))
    [ $bytes -le $MOST_BYTES ] || die "$1 is $bytes bytes, which is over its limit of $MOST_BYTES"
}

has_bundletool() { [ -n "${BUNDLETOOL_JAR:-}" ] || command -v bundletool >/dev/null; }

# make_bundle FILE VERSION
# A bundle's module holds what an APK does, with its resources as protocol buffers and its manifest in a folder.
make_bundle() {
    local module=$STAGE/base bundletool=(bundletool)
    [ -z "${BUNDLETOOL_JAR:-}" ] || bundletool=(java -jar "$BUNDLETOOL_JAR")
    link_resources "$module" "$2" "" --proto-format
    mkdir "$module/manifest"
    mv "$module/AndroidManifest.xml" "$module/manifest/"
    add_to_zip "$module.zip" "$module"
    add_to_zip "$module.zip" "$STAGE/payload"
    # Left to itself bundletool stores libraries uncompressed, where the archive too would need 16 KiB alignment.
    echo '{ "optimizations": { "uncompressNativeLibraries": { "enabled": false } } }' >"$STAGE/bundle.json"
    "${bundletool[@]}" build-bundle --modules="$module.zip" --config="$STAGE/bundle.json" --output="$1"
}

print_sizes() {
    unzip -v "$1" | awk -v name="${1##*/}" -v total="$(wc -c <"$1")" '
        $2 ~ /^(Stored|Defl)/ {
            part = "manifest, icon and theme"
            if (split($8, path, "/") > 1 && path[1] ~ /^(lib|assets)$/)
                part = path[1] "/" (3 in path ? path[2] : "*")
            unpacked[part] += $1; packed[part] += $3; accounted += $3
        }
        END {
            row = "%-30s %10s %10s\n"
            printf row, name, "packed", "unpacked"
            fflush()
            for (part in packed) printf row, part, packed[part], unpacked[part] | "sort"
            close("sort")
            printf row, "signature and zip index", total - accounted, ""
            printf row, "total", total + 0, ""
        }'
}
