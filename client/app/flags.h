// The command line, which a browser makes from its link.
#pragma once

#include "client/app/app.h"

typedef enum { FLAGS_READ, FLAGS_ANSWERED, FLAGS_WRONG } FlagsResult; // answered: --help or --version

// `def` borrows the arguments.
FlagsResult flags_read(int argc, char **argv, AppDef *def, Error *error);
