package org.sanwu.puzzles.homework;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.puzzles.training.Pupil;

/** Guesses who is meant by a name that is not on the class list, for the teacher to confirm. */
final class Likeness {
    private static final Pattern WORD = Pattern.compile("\\p{IsHan}|[\\p{L}&&\\P{IsHan}]+");

    private Likeness() {}

    /** The only pupil whose name has all of this one's words or characters, or the other way round. */
    static Optional<Pupil> likeliest(String name, List<Pupil> pupils) {
        List<String> typed = words(name);
        List<Pupil> alike = pupils.stream()
                .filter(pupil -> holds(words(pupil.name()), typed) || holds(typed, words(pupil.name())))
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    private static boolean holds(List<String> whole, List<String> part) {
        return !part.isEmpty() && whole.containsAll(part);
    }

    private static List<String> words(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
        return WORD.matcher(Typing.fold(plain))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
