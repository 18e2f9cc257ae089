#!/bin/bash
# The shipped catalogues are complete, and the check that says so notices each kind of fault.
set -euo pipefail
root=$(dirname "$0")/../..
"$root/scripts/messages" --check

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir -p "$work"/{scripts,languages,levels,src,web/page}
cp "$root/scripts/messages" "$work/scripts"
cp "$root/languages/tiled.its" "$work/languages"
cd "$work"

cat >src/game.c <<'END'
TR_FILL(language, "{1} of {2}", found, total);
tr_count(language, "{1} crab", "{1} crabs", crabs);
END
cat >levels/attic.tmx <<'END'
<map>
 <properties><property name="title" value="Rats &amp; Mice"/><property name="walls" value="oak"/></properties>
 <objectgroup name="Things">
  <object name="Attic" type="room"/>
  <object name="Unshown" class="room"><properties><property name="name" value="Loft"/></properties></object>
  <object name="Sign" type="prop"><properties><property name="text">Mind
the step</property></properties></object>
 </objectgroup>
</map>
END

# fails_with WORDS
fails_with() {
    if scripts/messages --check 2>said; then echo "the check passed, and should have said '$1'"; exit 1; fi
    grep -qF "$1" said || { echo "the check should have said '$1':"; cat said; exit 1; }
}

fails_with 'There is no catalogue'
scripts/messages --new it
fails_with 'it.po: untranslated: "Attic"'
msgen --no-wrap languages/it.po >whole.po
cp whole.po languages/it.po
scripts/messages --check

# Exactly what the game looks up, and nothing that it does not show.
diff <(msgexec --input=whole.po 0 | tr '\n\0' '/\n' | tail -n +2) - <<'END'
{1} of {2}
{1} crab
{1} crabs
Rats & Mice
Attic
Loft
Mind/the step
END

# spoil SED_SCRIPT WORDS
spoil() {
    sed "$1" whole.po >languages/it.po
    fails_with "$2"
}
spoil 's/^msgid "Loft"/#, fuzzy\n&/' 'fuzzy: "Loft"'
spoil 's/^msgstr "{1} of {2}"/msgstr "{1} di {3}"/' 'wrong {1} to {9}: "{1} of {2}"'
spoil 's/^msgstr\[1\] .*/msgstr[1] "granchi"/' 'wrong {1} to {9}: "{1} crab"'
spoil 's/^msgstr\[1\] .*/msgstr[1] ""/' 'untranslated: "{1} crab"'
spoil 's/^msgstr "Loft"/msgstr "Loft/' 'languages/it.po:'

cp whole.po languages/it.po
echo 'tr(language, "A gull");' >src/new.c
fails_with 'untranslated: "A gull"'
scripts/messages
grep -qx 'msgid "A gull"' languages/it.po
cp languages/it.po once.po
scripts/messages
cmp once.po languages/it.po

sed -i 's/ Mice/  Mice/' levels/attic.tmx
fails_with 'levels/attic.tmx:2:'
