package org.sanwu.db.search.query;

import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Optional;
import org.apache.lucene.util.automaton.CharacterRunAutomaton;
import org.apache.lucene.util.automaton.LevenshteinAutomata;

/** Guesses which name a mistyped word was meant to be. */
final class Nearest {
    private static final int COMPARED = 40;

    private Nearest() {}

    /**
     * The name that the fewest edits reach, if they are few for the word's length. A name that begins with the word is one
     * edit away at most.
     */
    static Optional<String> among(Collection<String> names, String word) {
        String typed = word.substring(0, Math.min(word.length(), COMPARED));
        int allowed = typed.length() < 2 ? 0 : typed.length() < 6 ? 1 : 2;
        // An edit is an insertion, a deletion, a replacement or a swap of neighbours.
        LevenshteinAutomata spellings = new LevenshteinAutomata(typed, true);
        for (int edits = 0; edits <= allowed; edits++) {
            CharacterRunAutomaton near = new CharacterRunAutomaton(spellings.toAutomaton(edits));
            boolean orLonger = edits > 0;
            Optional<String> nearest = names.stream()
                    .filter(name -> near.run(name) || (orLonger && name.startsWith(typed)))
                    .max(Comparator.comparingInt(name -> Arrays.mismatch(name.toCharArray(), typed.toCharArray())));
            if (nearest.isPresent()) return nearest;
        }
        return Optional.empty();
    }

    /** A suggestion as a fault's detail, whose words are empty if there is none. */
    static Object advice(Optional<String> nearest) {
        return nearest.<Object>map(QueryFault.DID_YOU_MEAN::with).orElse("");
    }
}
