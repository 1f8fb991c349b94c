package org.sanwu.puzzles.puzzle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GoalTest {
    @Test
    void readsWhatItWritesAndWhatPeopleType() {
        for (Goal goal : List.of(
                Goal.WIN,
                Goal.winIn(3),
                Goal.draw(6),
                Goal.KEEP,
                new Goal(Goal.Kind.GAIN, 4),
                new Goal(Goal.Kind.SAFE, 2),
                new Goal(Goal.Kind.TAKE, 1)))
            assertThat(Goal.parse(goal.toString())).isEqualTo(goal);
        assertThat(Goal.parse(" Win  IN ３ ")).isEqualTo(Goal.winIn(3));
        assertThat(Goal.parse("draw")).isEqualTo(Goal.draw(Goal.SAFE_MOVES));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "lose",
                "win in 0",
                "win in 201",
                "win in 99999999999",
                "win in -1",
                "draw in 3",
                "gain in 7",
                "safe in 2",
                "take in",
                "take 2"
            })
    void refusesAnythingElse(String text) {
        assertThatThrownBy(() -> Goal.parse(text)).hasMessageContaining("GOAL");
    }
}
