package org.sanwu.db.search.query;

import java.util.Arrays;
import java.util.List;
import org.sanwu.analysis.rules.Rules;

/** The questions that come with the program. */
public enum NamedQuestion {
    LONGEST_WINS("result:win"),
    LONGEST_DEFENCES("result:loss"),
    ONLY_ONE_MOVE_WINS("result:win winning:1"),
    ONLY_ONE_MOVE_DRAWS("result:draw drawing:1"),
    MUTUAL_ZUGZWANG("mutual:true"),
    BETTER_TO_PASS("zugzwang:true"),
    WEAKER_SIDE_WINS("result:win enemy.ahead:true"),
    WEAKER_SIDE_HOLDS("result:draw enemy.ahead:true"),
    SACRIFICE_WINS("result:win key:offers"),
    TWO_SACRIFICES("own.stones:>4 result:win key:offers line:(own.stones:4 key:offers)"),
    TAKING_IS_NOT_BEST("result:win own.threats:>0 NOT key:take"),
    OPENING_WINS("result:win winning:1 key:opens"),
    GIVES_UP_A_PATTERN("result:win own.patterns:>0 winning:1 best:(enemy.patterns:0 best:(own.threats:0))"),
    RUNNING_MILL_LOSES("own.stones:>4 result:loss own.swing:true"),
    WIN_BY_BLOCKING("depth:1 enemy.stones:>3"),
    SAVED_BY_THE_LIMIT("unbanned:loss NOT result:loss"),
    SPOILED_BY_THE_LIMIT("unbanned:win NOT result:win"),
    DECISIVE_BAN("bans:decisive");

    private final String query;

    NamedQuestion(String query) {
        this.query = query;
    }

    /** Those that make sense under the rules. */
    public static List<NamedQuestion> under(Rules rules) {
        return Arrays.stream(values())
                .filter(question -> switch (question) {
                    case WIN_BY_BLOCKING -> !rules.hasTakePhases();
                    case SAVED_BY_THE_LIMIT, SPOILED_BY_THE_LIMIT, DECISIVE_BAN -> rules.reformBan() > 0;
                    default -> true;
                })
                .toList();
    }

    /**
     * Whether its hits are best shown table by table. No table says how deep its positions with bans are, so
     * finding the deepest first would read every one.
     */
    public boolean goesByTable() {
        return this == DECISIVE_BAN;
    }

    public String query() {
        return query;
    }
}
