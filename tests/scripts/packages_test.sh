#!/bin/bash
# Each way of installing gives a game that plays from another directory, for a user who is not root.
#
# By itself this packages the first of $OVERDUE_OTHER_BUILDS. With --from-git it clones and builds
# the repository, and deletes both source and build before anything is run: a few minutes.
# shellcheck source-path=SCRIPTDIR
source "$(dirname "$0")/window.sh"
needs cpack dpkg-deb dpkg-shlibdeps file desktop-file-validate appstreamcli groff setpriv

chmod 755 "$work"
if [[ ${1:-} == --from-git ]]; then
    build=$work/source/build
    git clone --quiet "file://$tests/.." "$work/source"
    cmake -S "$work/source" -B "$build" >/dev/null
    cmake --build "$build" --parallel "$(nproc)" >/dev/null
elif [[ -n ${OVERDUE_OTHER_BUILDS:-} ]]; then
    build=$(dirname "${OVERDUE_OTHER_BUILDS%%:*}")
else
    echo "skipped: there is no plain build to package; scripts/test makes one"
    exit 77
fi

cmake --install "$build" --prefix "$work/prefix" >/dev/null
cpack --config "$build/CPackConfig.cmake" -B "$work/packages" >/dev/null
rm -rf "$work/source"
dpkg-deb --extract "$work"/packages/*.deb "$work/deb"
mkdir "$work/moved é here"
tar -xf "$work"/packages/*.tar.gz -C "$work/moved é here" --strip-components 1

depends=$(dpkg-deb --field "$work"/packages/*.deb Depends)
for package in libsdl2-2.0-0 libopenal1 libepoxy0 libegl1 libgles2 libexpat1 libcjson1 libstb0 \
    libpng16-16; do
    [[ " $depends," == *" $package"[,\ ]* ]] || fail "the .deb does not depend on $package: $depends"
done

share=$work/deb/usr/share
desktop-file-validate "$share/applications/overdue.desktop"
[[ -s $share/icons/hicolor/256x256/apps/overdue.png ]] || fail "there is no icon"
# The project has no home page, which the validator warns of.
findings=$(appstreamcli validate --no-net "$share"/metainfo/*.xml) ||
    [[ $findings == *url-homepage-missing* ]] || fail "the AppStream data was not checked: $findings"
! grep '^[EW]:' <<<"$findings" | grep -v url-homepage-missing || fail "the AppStream data is faulty"
manual=$(zcat "$share/man/man6/overdue.6.gz" | groff -man -Tascii -P-cbou -ww 2>"$work/faults")
[[ ! -s $work/faults ]] || fail "the manual page is faulty: $(<"$work/faults")"
[[ $manual == *"overdue bot LEVEL"*"--skill S"* ]] || fail "the manual page lacks its commands"

as_a_player=(env -u OVERDUE_DATA -u XDG_CONFIG_HOME -u XDG_DATA_HOME HOME="$work/home")
((EUID != 0)) || as_a_player+=(setpriv --reuid 65534 --regid 65534 --clear-groups)
install -d -m 777 "$work/home"
cd "$work/home"
start_display
for root in "$work/prefix" "$work/deb/usr" "$work/moved é here"; do
    "${as_a_player[@]}" "$root/bin/overdue" bot library-1 >/dev/null || fail "$root: the bot lost"

    # The record is written again on quitting, and has ticks in it once the level has been drawn.
    record=$work/home/run.ovr OVERDUE=$root/bin/overdue
    rm -f "$record"
    "${as_a_player[@]}" "$OVERDUE" play library-1 --record "$record" --size 320x180 --quality low \
        2>"$work/said" &
    game=$!
    wait_until xdotool search --onlyvisible --name Overdue windowfocus --sync 2>/dev/null
    until xdotool key Return sleep 0.4 key Escape sleep 0.4 && at_least ticks 1; do
        kill -0 "$game" || fail "$root: the game ended: $(<"$work/said")"
    done
    stop_game TERM
    ! grep -F "$root" "$work/said" || fail "$root: some of its data is missing"
done
