#include "sounds/kit/score.h"

#include <stdlib.h>
#include <string.h>

#define ACCENT_GAIN 1.5f
#define LATENESS_S 0.008f // nobody plays exactly on the beat, or twice equally hard
#define UNEVENNESS 0.12f
enum { MAX_CHORD_NOTES = 8, A4_SEMITONE = 57 };

typedef struct {
    int count;
    int semitones[MAX_CHORD_NOTES]; // above C0
} Chord;

static int read_note(const Clip *clip, const char **text) {
    static const char SCALE[] = "C D EF G A B";
    const char *start = *text, *letter = *start > ' ' ? strchr(SCALE, *start) : NULL;
    if (!letter) clip_fail(clip, "expected a note at \"%.12s\"", start);
    int accidental = (start[1] == '#') - (start[1] == 'b');
    const char *octave = start + 1 + (accidental != 0);
    if (*octave < '0' || *octave > '8') clip_fail(clip, "expected an octave in \"%.12s\"", start);
    *text = octave + 1;
    return 12 * (*octave - '0') + (int)(letter - SCALE) + accidental;
}

static Chord read_chord(const Clip *clip, const char **text, const Chord *harmony) {
    Chord chord = {0};
    if (**text == '-') {
        ++*text;
        return chord;
    }
    for (;; ++*text) {
        int place = **text - '1';
        bool of_harmony = place >= 0 && place < harmony->count;
        if (chord.count == MAX_CHORD_NOTES) clip_fail(clip, "too many notes at \"%.12s\"", *text);
        chord.semitones[chord.count++] =
            of_harmony ? harmony->semitones[place] : read_note(clip, text);
        *text += of_harmony;
        if (**text != '+') return chord;
    }
}

static Chord harmony_at(const Clip *clip, const Piece *piece, float beat) {
    if (!piece->harmony) return (Chord){0};
    const char *text = piece->harmony[(int)beat / piece->beats_per_bar % piece->harmony_bars];
    return read_chord(clip, &text, &(Chord){0});
}

// Plays one word, and gives its length in beats.
static float play_word(Clip *clip, const Piece *piece, const Part *part, const char **text,
                       float beat) {
    bool accent = **text == '>';
    *text += accent;
    Chord harmony = harmony_at(clip, piece, beat), chord = read_chord(clip, text, &harmony);
    float beats = 1;
    if (**text == ':') {
        char *end;
        beats = strtof(*text + 1, &end);
        if (!(beats > 0)) clip_fail(clip, "expected a length at \"%.12s\"", *text);
        *text = end;
    }
    for (int i = 0; i < chord.count; i++) {
        Note note = {.length_s = beats * piece->beat_s * (1 - part->staccato), .pan = part->pan};
        note.hz =
            440 * exp2f((float)(chord.semitones[i] - A4_SEMITONE) / 12 + (float)part->octaves);
        note.at_s = beat * piece->beat_s + (float)i * part->strum_s +
                    rng_between(&clip->rng, 0, LATENESS_S);
        note.gain = part->gain * (accent ? ACCENT_GAIN : 1) *
                    rng_between(&clip->rng, 1 - UNEVENNESS, 1 + UNEVENNESS);
        part->instrument(clip, note);
    }
    return beats;
}

void play_line(Clip *clip, const Piece *piece, const char *line, Part part) {
    float beat = (float)(part.from_bar * piece->beats_per_bar);
    float end_beat = beat + (float)(part.bars * piece->beats_per_bar);
    do {
        for (const char *text = line; *text;) {
            if (*text == '|' && fmodf(beat, (float)piece->beats_per_bar) != 0)
                clip_fail(clip, "the bar before \"%.24s\" is not %d beats long", text,
                          piece->beats_per_bar);
            if (*text == ' ' || *text == '|')
                text++;
            else
                beat += play_word(clip, piece, &part, &text, beat);
        }
    } while (beat < end_beat);
}
