// score.h: music as text. A line is words with spaces between:
//
//     A4 Bb4 C#5    notes, each one beat long; C4 is middle C
//     D5:1.5        a note of so many beats
//     D4+F4+A4      a chord
//     -  -:2        rests
//     1 2 3+4       notes of the bar's harmony, counted from the bass
//     >D4           an accent
//     |             a bar line; the baker fails if it is not at the end of a bar
#pragma once

#include "sounds/kit/instruments.h"

typedef struct {
    float beat_s;
    int beats_per_bar;
    const char *const *harmony; // a chord for each bar, such as "D2+A2+D3+F3"; it repeats
    int harmony_bars;
} Piece;

typedef struct {
    Instrument *instrument;
    float gain, pan;
    int from_bar, bars; // the line repeats until it has filled so many; 0 plays it once
    int octaves;        // up or down from what is written
    float staccato;     // the share of each note that is left silent
    float strum_s;      // between the notes of a chord
} Part;

void play_line(Clip *clip, const Piece *piece, const char *line, Part part);
#define PLAY(clip, piece, line, ...) play_line(clip, piece, line, (Part){__VA_ARGS__})

// For jingles, which have no bars: a line at `beat_s` a beat, begun with a rest if it is to wait.
#define JINGLE(clip, beat_s, line, ...) PLAY(clip, (&(Piece){beat_s}), line, __VA_ARGS__)
