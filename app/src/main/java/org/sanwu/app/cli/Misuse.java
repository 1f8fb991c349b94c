package org.sanwu.app.cli;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.sanwu.analysis.notation.Typing;
import org.sanwu.app.text.Text;
import picocli.CommandLine.MissingParameterException;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.OverwrittenOptionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Words in the user's language for arguments that could not be parsed. */
final class Misuse {
    private Misuse() {}

    static String describe(ParameterException e) {
        if (e instanceof MissingParameterException missing) {
            return Text.of(
                    "cli.missing",
                    missing.getMissing().stream().map(Misuse::name).toList());
        }
        if (e instanceof OverwrittenOptionException twice) return Text.of("cli.twice", name(twice.getOverwritten()));
        if (e instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = Typing.excerpt(unmatched.getUnmatched().get(0));
            List<String> near = unmatched.getSuggestions();
            return near.isEmpty() ? Text.of("cli.unmatched", word) : Text.of("cli.unmatchedNear", word, near.get(0));
        }
        ArgSpec argument = e.getArgSpec();
        if (argument == null || e.getValue() == null) return String.valueOf(e.getMessage());
        String value = Typing.excerpt(e.getValue());
        Object[] choices = argument.auxiliaryTypes()[0].getEnumConstants();
        if (choices == null) return Text.of("cli.badValue", value, name(argument));
        return Text.of(
                "cli.badChoice",
                value,
                name(argument),
                Arrays.stream(choices)
                        .map(choice -> choice.toString().toLowerCase(Locale.ROOT))
                        .toList());
    }

    private static String name(ArgSpec argument) {
        return argument instanceof OptionSpec option
                ? option.longestName() + " " + option.paramLabel()
                : argument.paramLabel();
    }
}
