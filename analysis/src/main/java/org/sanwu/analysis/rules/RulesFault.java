package org.sanwu.analysis.rules;

import org.sanwu.analysis.fault.Reason;

/** Why options do not make a set of rules. */
public enum RulesFault implements Reason {
    /** The option, the game. */
    OPTION_NOT_IN_GAME,
    /** The option, the value, the choices. */
    UNKNOWN_VALUE
}
