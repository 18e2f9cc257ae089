// The modes of things that ring. Whole-number ratios give a clear note; others a knock or a clang.
#include "sounds/kit/layers.h"

const Body PLANK = {{{1, 0.7f},
                     {1.57f, 0.55f},
                     {2.31f, 0.5f},
                     {3.37f, 0.4f},
                     {4.83f, 0.3f},
                     {6.9f, 0.2f},
                     {9.7f, 0.12f}},
                    0.6f};
// The air inside gives a hollow box one strong, low note.
const Body CHEST = {{{1, 1},
                     {1.94f, 0.75f},
                     {2.63f, 0.6f},
                     {3.71f, 0.55f},
                     {5.2f, 0.4f},
                     {7.4f, 0.28f},
                     {10.9f, 0.15f}},
                    0.55f};
const Body STEEL = {{{1, 0.5f},
                     {1.48f, 0.45f},
                     {2.27f, 0.55f},
                     {2.31f, 0.3f},
                     {3.42f, 0.35f},
                     {4.61f, 0.25f},
                     {6.13f, 0.16f},
                     {8.3f, 0.1f}},
                    0.5f};
const Body COIN = {{{1, 0.7f}, {1.012f, 0.3f}, {1.73f, 0.4f}, {2.33f, 0.3f}, {3.91f, 0.1f}}, 0.4f};
// Hum, prime, minor third, fifth and octave, with near twins that make it throb.
const Body BELL = {{{0.5f, 0.25f},
                    {1, 0.5f},
                    {1.004f, 0.2f},
                    {1.189f, 0.35f},
                    {1.5f, 0.15f},
                    {2, 0.5f},
                    {2.006f, 0.2f},
                    {3, 0.22f},
                    {4.07f, 0.14f},
                    {5.4f, 0.08f}},
                   0.6f};
const Body TINE = {{{1, 0.85f}, {1.002f, 0.2f}, {2, 0.16f}, {3, 0.06f}, {6.27f, 0.15f}}, 1};
const Body BAR = {{{1, 1}, {3.98f, 0.3f}, {9.2f, 0.08f}}, 0.9f};
const Body DRUM = {
    {{1, 1}, {1.5f, 0.55f}, {1.99f, 0.4f}, {2.44f, 0.3f}, {2.9f, 0.2f}, {3.6f, 0.12f}}, 0.8f};
const Body GUT_STRING = {
    {{1, 0.8f}, {2, 0.6f}, {3, 0.4f}, {4, 0.2f}, {5, 0.16f}, {6, 0.11f}, {7, 0.06f}, {9, 0.04f}},
    0.75f};
const Body WIRE_STRING = {{{1, 0.55f},
                           {1.002f, 0.25f},
                           {2.001f, 0.45f},
                           {3.004f, 0.36f},
                           {4.009f, 0.28f},
                           {5.02f, 0.2f},
                           {6.03f, 0.16f},
                           {8.07f, 0.12f},
                           {10.13f, 0.08f},
                           {13.3f, 0.05f}},
                          0.5f};
