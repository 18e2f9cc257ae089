#include "content/questions.h"

#include "content/translatable.h"

// clang-format off
#define MONDAY {"library-1", 298}
#define WEDNESDAY {"library-1", 307}
#define THIRTY_DAYS {"library-2", 357}
#define NINETY_DAYS {"library-2", 368}
#define ONE_YEAR {"library-3", 387}
#define TEN_YEARS {"library-3", 395}
#define THIRTY_YEARS {"library-4", 305}
#define STOPPED_COUNTING {"library-4", 329}
#define BASE_PLATE {"beach-1", 289}
#define OAK_DOORWAY {"beach-1", 290}
#define DATE_WHEELS {"beach-2", 281}
#define RULE_TWO {"beach-4", 227}

const StoryQuestion STORY_QUESTIONS[QUESTION_COUNT] = {
    {"late", TR_LATER("What made the ledger late?"), MONDAY,
     {{TR_LATER("A misread slip"), "sketches/ledger.png", MONDAY},
      {TR_LATER("A storm at sea"), "pictures/storm_ship.png", MONDAY},
      {TR_LATER("A nap in a boat"), "sketches/adrift.png", WEDNESDAY},
      {TR_LATER("A hungry whale"), "pictures/whale.png", MONDAY}},
     2, TR_LATER("He had never been late for anything. He only rested his eyes, and the boat came untied.")},

    {"command", TR_LATER("What won him the ship?"), THIRTY_DAYS,
     {{TR_LATER("A duel"), "sketches/cannon.png", THIRTY_DAYS},
      {TR_LATER("Tidiness"), "sketches/shelved_shot.png", NINETY_DAYS},
      {TR_LATER("A bribe"), "ui/coins.png", THIRTY_DAYS},
      {TR_LATER("Seamanship"), "sketches/ship.png", THIRTY_DAYS}},
     1, TR_LATER("He put a pirate ship in order, shelf by shelf. Where does a man learn that?")},

    {"captain", TR_LATER("Who is Captain Hush?"), ONE_YEAR,
     {{TR_LATER("The founder"), "pictures/founder.png", MONDAY},
      {TR_LATER("The lady"), "pictures/lady.png", MONDAY},
      {TR_LATER("The miller"), "pictures/mill.png", MONDAY},
      {TR_LATER("The lighthouse keeper"), "pictures/lighthouse.png", MONDAY}},
     0, TR_LATER("The spectacles, the forked beard, the green quill. He is A. Pell, first librarian of Saltmarsh.")},

    {"trouble", TR_LATER("What keeps him from home?"), TEN_YEARS,
     {{TR_LATER("His crew"), "ui/ghost.png", THIRTY_DAYS},
      {TR_LATER("He has lost the way"), "sketches/signpost.png", WEDNESDAY},
      {TR_LATER("Love of the sea"), "sketches/ship.png", THIRTY_DAYS},
      {TR_LATER("His own Rule One"), "sketches/sums.png", THIRTY_YEARS}},
     3, TR_LATER("No book comes back until its fine is paid. He wrote that, and is too ashamed to come in without it.")},

    {"treasure", TR_LATER("What is his treasure?"), STOPPED_COUNTING,
     {{TR_LATER("A heap of gold"), "ui/coins.png", TEN_YEARS},
      {TR_LATER("A date stamp"), "sketches/stamp.png", BASE_PLATE},
      {TR_LATER("A golden key"), "ui/key_1.png", STOPPED_COUNTING},
      {TR_LATER("A clock"), "ui/hourglass.png", DATE_WHEELS}},
     1, TR_LATER("Backward letters, red ink and little wheels. All his gold is one great date stamp.")},

    {"unused", TR_LATER("Why does he not use it?"), STOPPED_COUNTING,
     {{TR_LATER("It is too heavy"), "sketches/anchor.png", STOPPED_COUNTING},
      {TR_LATER("He has no ink"), "ui/quill.png", BASE_PLATE},
      {TR_LATER("Somebody else must"), "ui/hand.png", RULE_TWO},
      {TR_LATER("He forgot where it is"), "sketches/twin_palms.png", BASE_PLATE}},
     2, TR_LATER("Rule Two: a borrower may not stamp his own book. He has been waiting for another librarian.")},

    {"homesick", TR_LATER("Which hour does he miss most?"), OAK_DOORWAY,
     {{TR_LATER("Opening time"), "ui/door.png", OAK_DOORWAY},
      {TR_LATER("Lamp-lighting"), "sketches/home_light.png", THIRTY_YEARS},
      {TR_LATER("Supper"), "sketches/campfire.png", TEN_YEARS},
      {TR_LATER("High tide"), "ui/wave.png", WEDNESDAY}},
     0, TR_LATER("He unlocked the oak door every morning at nine. Nobody was ever waiting.")},
};
// clang-format on
