# shellcheck shell=bash disable=SC2034
# What the other scripts share: installing the system's packages, building, and reading replays.

# Debian's name, a command that succeeds elsewhere when it is there, and what it is for.
GAME_PACKAGES=(
    "build-essential|command -v cc && command -v make|the C compiler"
    "cmake|command -v cmake|the build"
    "pkg-config|command -v pkg-config|finding libraries"
    "libsdl2-dev|pkg-config sdl2|the window, keys and mouse"
    "libepoxy-dev|pkg-config epoxy|calling OpenGL"
    "libgles2|true|OpenGL ES"
    "libegl1|true|OpenGL contexts"
    "libgl1-mesa-dri|true|graphics drivers, and drawing with no GPU"
    "libopenal-dev|pkg-config openal|sound"
    "libcglm-dev|has_header cglm/struct.h|matrices"
    "libstb-dev|pkg-config stb|reading pictures, fonts and sounds"
    "libexpat1-dev|pkg-config expat|Tiled maps in XML"
    "libcjson-dev|pkg-config libcjson|Tiled maps in JSON"
    "zlib1g-dev|pkg-config zlib|compressed Tiled maps"
    "libzstd-dev|pkg-config libzstd|compressed Tiled maps"
    "libicu-dev|pkg-config icu-i18n|text in any encoding"
    "libpng-dev|pkg-config libpng|PNG pictures"
    "libassimp-dev|pkg-config assimp|makers' glTF models"
    "libsndfile1-dev|pkg-config sndfile|makers' WAV, FLAC and MP3 sounds"
    "libwebp-dev|pkg-config libwebpdemux|makers' WebP pictures"
    "libexif-dev|pkg-config libexif|which way up a photo is"
    "libvorbis-dev|pkg-config vorbisenc|baking the sounds"
    "librsvg2-bin|command -v rsvg-convert|baking the drawings"
    "pngquant|command -v pngquant|making them smaller"
    "fonts-ebgaramond|has_font EBGaramond|the lettering"
    "fonts-b612|has_font B612|the numerals"
)

TEST_PACKAGES=(
    "ninja-build|command -v ninja|building quickly"
    "clang|command -v clang|a second compiler, to compare replays"
    "clang-format|command -v clang-format|checking the layout of the code"
    "clang-tidy|command -v clang-tidy|checking the code"
    "shellcheck|command -v shellcheck|checking the scripts"
    "libcmocka-dev|pkg-config cmocka|the tests"
    "xvfb|command -v Xvfb|a display for the window tests"
    "x11-utils|command -v xprop|reading a window's hints"
    "xdotool|command -v xdotool|pressing keys in it"
    "imagemagick|command -v compare|comparing frames"
    "tiled|command -v tiled|saving levels in every encoding"
    "git|command -v git|testing the build stamp"
    "file|command -v file|finding what the .deb depends on"
    "desktop-file-utils|command -v desktop-file-validate|checking the packages"
    "appstream|command -v appstreamcli|checking the packages"
    "groff-base|command -v groff|checking the manual page"
    "zip|command -v zip|packing an export again"
    "unzip|command -v unzip|and opening one"
    "gettext|command -v xgettext|checking the translations"
)

SITE_PACKAGES=(
    "emscripten|command -v emcmake|compiling for the browser"
    "esbuild|command -v esbuild|bundling the page's scripts"
    "imagemagick|command -v convert|making the site's pictures smaller"
    "vorbis-tools|command -v oggenc|and its sounds"
    "libharfbuzz-bin|command -v hb-subset|and its fonts"
)
# Node often comes from elsewhere, and Debian's packages would then conflict with it.
command -v node >/dev/null || SITE_PACKAGES+=("nodejs|false|packing and serving the site")

BROWSER_TEST_PACKAGES=(
    "chromium|command -v chromium|playing the site"
    "openbox|command -v openbox|giving its window the focus"
    "firefox-esr|command -v firefox-esr|playing it in a second browser"
)
command -v npm >/dev/null || BROWSER_TEST_PACKAGES+=("npm|false|fetching the page's checkers")

FUZZ_PACKAGES=(
    "clang|command -v clang|building the fuzzers"
    "libclang-rt-dev|true|libFuzzer and the sanitizers"
    "imagemagick|command -v convert|making their first pictures"
)

PICTURE_PACKAGES=(
    "imagemagick|command -v montage|contact sheets"
    "gifsicle|command -v gifsicle|the animated capture"
)

has_header() { echo "#include <$1>" | cc -E -x c -; }
has_font() { find /usr/share/fonts /usr/local/share/fonts ~/.local/share/fonts -iname "$1*" | grep .; }

uses_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_installed() {
    if uses_apt; then
        # shellcheck disable=SC2016 # the braces are dpkg's
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
    else
        (set +o pipefail && eval "$2") >/dev/null 2>&1
    fi
}

# Takes rows of the lists above.
need_packages() {
    local row name probe reason missing=() reasons="" as_root=()
    for row in "$@"; do
        IFS='|' read -r name probe reason <<<"$row"
        is_installed "$name" "$probe" && continue
        missing+=("$name")
        reasons+=$(printf '\n  %-18s %s' "$name" "$reason")
    done
    ((${#missing[@]})) || return 0

    if ! uses_apt; then
        echo "Please install these, then run this again. The names are Debian's:$reasons" >&2
        return 1
    fi
    echo "Overdue needs these packages, and will now install them with apt-get:$reasons" >&2
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    # One broken source in the list need not stop the rest from installing.
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Builds the game in $1/build, and shows the log only if that fails.
build_game() {
    local build=$1/build
    mkdir -p "$build"
    [[ -x $build/overdue ]] || echo "Building Overdue and baking its art: a minute or two, once." >&2
    if ! { { [[ -x $build/overdue ]] || cmake -S "$1" -B "$build"; } &&
        cmake --build "$build" --parallel "$(nproc)"; } >"$build/build.log" 2>&1; then
        tail -n 30 "$build/build.log" >&2
        echo "The build failed; the whole log is $build/build.log" >&2
        return 1
    fi
}

# The same for the browser's site, after build_game.
build_site() {
    local build=$1/build
    [[ -d $build/site ]] || echo "Building Overdue for the browser: a minute, once." >&2
    if ! "$1/scripts/build-site" "$build" >"$build/site.log" 2>&1; then
        tail -n 30 "$build/site.log" >&2
        echo "The build failed; the whole log is $build/site.log" >&2
        return 1
    fi
}

# Installs what package-lock.json names, in the current folder, unless it is there.
need_node_modules() {
    [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts >&2
}

# tick_of ROOT REPLAY EVENT N: the tick at which that event happens for the Nth time.
tick_of() {
    "$1/build/overdue" replay "$2" --events | sed -n "s/^{\"tick\": \([0-9]*\), \"event\": \"$3\".*/\1/p" |
        sed -n "$4p" | grep . || { echo "$2 has no $3 number $4" >&2 && return 1; }
}
