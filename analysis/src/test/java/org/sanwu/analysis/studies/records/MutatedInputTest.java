package org.sanwu.analysis.studies.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.sanwu.analysis.fault.FaultException;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.studies.pgn.Pgn;
import org.sanwu.analysis.studies.tree.RandomStudies;
import org.sanwu.analysis.studies.tree.Study;
import org.sanwu.analysis.work.Monitor;

/** Whatever the bytes, the readers give a study that survives writing, or a typed fault with its place. */
class MutatedInputTest {
    private static final String SPLICES = "(){}[]\"\\%$!?;*#-x/.0123456789 \n\r\0&a×–｛成";

    @Test
    void mutatedInputsGiveOnlyCleanErrors() {
        survive(4000);
    }

    @Test
    @Tag("slow")
    void soDoAHundredThousand() {
        survive(100_000);
    }

    private static void survive(int inputs) {
        Random random = new Random(inputs);
        List<String> samples = new ArrayList<>(List.of(
                "[Site \"PlayOK\"]\n\n1. 1 22 2.\n2 23 3. 3x22\n10 1-0",
                "Title\n 1.    a7    a1\n 2.    d7    d1\n 3.    g7 xa1 ; mill\n",
                "[Variant \"Nine Men's Morris\"]\n[FEN \"********/@@******/OO*****O w p r 3 6 2 7 1 0 0 0 0 0 0 0 3\"]\n1. xd6 (1. xf6) a1",
                "# list\nO******@/**X*****/***O*@** b p p 2 9 2 10 0 0 1\n@@@@****/********/OO***O*O w m r 4 0 4 0 1 0 0 1",
                "wufu WBWBW/WBWBW/BWBWB/WBWBB/WBWB. w place 1 0\ne1 xa5 xb5",
                "[Position \"wufu ....W/..B.B/.W.../W...B/WW... w move 0 0 W:a1a2b1b2:2\"] 1. b3-b4 {[%lbl Ga1A]} *"));
        RandomStudies studies = new RandomStudies(random);
        for (int i = 0; i < 6; i++) samples.add(Pgn.write(studies.chapter(5)));
        int read = 0;
        for (int i = 0; i < inputs; i++) {
            byte[] bytes = mutate(studies.pick(samples), random);
            try {
                if (check(bytes, i % 2 == 0 ? null : Game.MORRIS.rules())) read++;
            } catch (IOException | RuntimeException | AssertionError e) {
                throw new AssertionError("input " + i + ":\n" + new String(bytes, StandardCharsets.UTF_8), e);
            }
        }
        assertThat(read).isBetween(inputs / 10, inputs / 10 * 9);
    }

    private static boolean check(byte[] bytes, Rules rules) throws IOException {
        Reading reading;
        try {
            reading = Records.read(RecordFile.read("f", new ByteArrayInputStream(bytes)), rules, Monitor.NONE);
        } catch (FaultException e) {
            assertThat(e.fault().reason()).isEqualTo(RecordFault.NOT_TEXT);
            return false;
        }
        if (reading.problems().stream().anyMatch(problem -> problem.line() < 1 || problem.column() < 1))
            throw new AssertionError("no place");
        if (reading.studies().isEmpty() && reading.isComplete()) throw new AssertionError("skipped in silence");
        for (Study study : reading.studies()) {
            if (!Pgn.read(Pgn.write(study)).sameContent(study))
                throw new AssertionError("changed by writing:\n" + Pgn.write(study));
        }
        return !reading.studies().isEmpty();
    }

    private static byte[] mutate(String sample, Random random) {
        StringBuilder text = new StringBuilder(sample);
        for (int edits = 1 + random.nextInt(3); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(text.length());
            int end = Math.min(text.length(), at + 1 + random.nextInt(12));
            char splice = SPLICES.charAt(random.nextInt(SPLICES.length()));
            switch (random.nextInt(9)) {
                case 0 -> text.setLength(at);
                case 1 -> text.delete(at, end);
                case 2 -> text.deleteCharAt(at);
                case 3, 4 -> text.insert(random.nextInt(text.length()), text.substring(at, end));
                case 5, 6 -> text.setCharAt(at, splice);
                default -> text.insert(at, splice);
            }
        }
        byte[] bytes =
                text.toString().getBytes(random.nextInt(20) == 0 ? StandardCharsets.UTF_16LE : StandardCharsets.UTF_8);
        if (bytes.length > 0 && random.nextInt(10) == 0)
            bytes[random.nextInt(bytes.length)] ^= (byte) (1 << random.nextInt(8));
        return bytes;
    }
}
