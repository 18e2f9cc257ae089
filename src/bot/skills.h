// skills.h: what sets one bot apart from another. The human limits were chosen from what people
// plausibly do, and docs/bots.md gives the reason for each. They are the measuring stick: to move
// a win rate, change the game and leave these alone.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { BEAM_AT_NEED, BEAM_NEVER, BEAM_ALWAYS } BeamHabit;

// All that a skill changes in the brain. The senses and the motor ask only whether it is human.
typedef struct {
    bool human;
    uint8_t beam; // BeamHabit
    bool plain;   // it only holds the beam: no pulling, no slam and no trap
} SkillTraits;

typedef struct {
    struct {
        int32_t least_ticks; // nothing reaches the brain sooner
        float further_s;     // what is new takes this much longer on average, and at times far more
    } reaction;
    struct {
        float half_angle_rad, ground_m, find_m, ghost_m, tell_m;
        float stooped_rad, stooped_m;  // looking further down than this, it sees only so far
        float near_find_s, far_find_s; // in view for so long, on average, before it is noticed
        float tell_s;                  // the same for a hidden ghost's tell
    } sight;
    struct {
        float flashlight_rad, beam_rad; // half of its cone: at rest, and focused
        float lamp_share;               // of a lamp's radius, in which things can be made out
        float gloom_m;                  // how far it sees with no light, where the ambient is 1
    } light;
    struct {
        float hunter_m, wanderer_m, tell_m, boss_m, cat_m;
        float works_m;       // a barrier or a sensor that it knows of, or a thing as it appears
        float through_walls; // what is left of those distances
        float bearing_rad, distance_share; // the most that it is out by
        float startle_m; // it turns to a voice this near, whatever it knows of walls
    } hearing;
    struct {
        float turn_rad_s, ease; // `ease` is the share of what is left to turn that a tick takes
        float wobble_rad, wobble_s;
    } hand;
    struct {
        float timing_share; // of a wind-up, early or late
        float bearing_rad, hold_s;
        float backs_away_share; // of attacks, which it answers in the way that does not work
    } dodge;
    struct {
        float stop_s,
            angle_rad; // with nowhere known to go, it stands and looks this far to each side
        float glance_s, glance_rad; // and less far as it walks on
    } look;
    struct {
        float holds_share;    // of struggles, in which it forgets to pull
        float straight_share; // and in which it pulls straight back, whatever the arrow says
    } struggle;
    struct {
        float share, passing_m; // of the furniture that it passes so near, which it tries
        float spare_charge;     // with this much it lights a lamp for the sake of it
    } curiosity;
    struct {
        float result_s, read_s; // it stands to see what it has done, or to read ink
    } pause;
    struct {
        float bearing_rad, paces, chart_m; // the most that it is out by
    } directions;
    int32_t needle_steps; // that it can tell apart on the detector
} HumanLimits;

extern const HumanLimits HUMAN;
