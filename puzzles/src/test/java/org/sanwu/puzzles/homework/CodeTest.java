package org.sanwu.puzzles.homework;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class CodeTest {
    /** Written by the page's script. */
    private static final String CODE = "SANWU(I0I0AA-4ZQAT5-EQ8UTU-PNYVHT-Y4CRFQ-Z3MSLU-35D)";

    private static final HandIn MEANT =
            new HandIn(0x8badf00d, "李明", List.of(List.of(10), List.of(), List.of(1, 7, 204, 4), List.of(2)));

    @Test
    void survivesWhatChatAndMailProgramsDo() {
        String wide =
                CODE.chars().mapToObj(c -> Character.toString(c - '!' + '！')).collect(Collectors.joining());
        List<String> forms = List.of(
                CODE,
                wide,
                CODE.toLowerCase(Locale.ROOT),
                CODE.replace("PNY", "PN\r\n> Y"),
                CODE.replace("-", "\u200B–"),
                CODE.replace("SANWU(", "SAN\nWU "));
        String chat = forms.stream().collect(Collectors.joining("\n[19:02] Mum (Li): is Sanwu (the game) hard? :)\n"));

        assertThat(Code.find(chat)).hasSameSizeAs(forms).extracting(Code::read).containsOnly(MEANT);
    }

    @Test
    void everySlipOfOneLetterIsNoticed() {
        String digits = Code.find(CODE).get(0).digits();
        for (int i = 0; i < digits.length(); i++) {
            for (String typed : List.of("", "X", "6" + digits.charAt(i))) {
                String slipped = digits.substring(0, i) + typed + digits.substring(i + 1);
                assertThatThrownBy(() -> HandIn.parse(slipped), slipped).hasMessageContaining("MISTYPED");
            }
        }
    }

    @Test
    void aCodeThatIsCutOffIsTracedAndSparesTheNext() {
        List<Code> codes = Code.find("hello\n李明 · Week 1\n" + CODE.substring(0, 30) + "\nsorry\n" + CODE);

        assertThat(codes).hasSize(2);
        assertThat(codes.get(0).context()).isEqualTo("李明 · Week 1 SANWU(I0I0AA-4ZQAT5…");
        assertThatThrownBy(codes.get(0)::read).hasMessageContaining("MISTYPED");
        assertThat(codes.get(1).read()).isEqualTo(MEANT);
    }
}
