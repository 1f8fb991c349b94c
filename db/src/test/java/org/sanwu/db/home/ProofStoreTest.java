package org.sanwu.db.home;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sanwu.db.schema.Tables.PROOF;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sanwu.analysis.notation.Notation;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Side;
import org.sanwu.analysis.tablebase.Outcome;

class ProofStoreTest {
    private static final Position POSITION = Notation.position("chengsan B../W.B/.W./....W./.../B.B/W.. w place 8 8");

    @TempDir
    Path home;

    @Test
    void aProofOutlivesTheProcessAndAnswersForEveryImageButNoOtherRules() {
        try (DataFolder folder = DataFolder.open(home)) {
            assertThat(new ProofStore(folder.database()).outcome(POSITION)).isEmpty();
            new ProofStore(folder.database()).remember(POSITION, Outcome.LOSS);
            new ProofStore(folder.database()).remember(POSITION, Outcome.LOSS);
        }
        try (DataFolder folder = DataFolder.open(home)) {
            ProofStore proofs = new ProofStore(folder.database());
            assertThat(POSITION.board().symmetries())
                    .allSatisfy(symmetry -> assertThat(proofs.outcome(POSITION.transform(symmetry)))
                            .contains(Outcome.LOSS));
            assertThat(proofs.outcome(POSITION.setup()
                            .withRules(Notation.rules("chengsan,grey=off"))
                            .validate()))
                    .isEmpty();
            assertThat(proofs.outcome(POSITION.setup().withTurn(Side.BLACK).validate()))
                    .isEmpty();
        }
    }

    @Test
    void aChangedRowIsNotBelieved() {
        try (DataFolder folder = DataFolder.open(home)) {
            new ProofStore(folder.database()).remember(POSITION, Outcome.LOSS);
            folder.database()
                    .write(sql -> sql.update(PROOF).set(PROOF.OUTCOME, "WIN").execute());
            assertThat(new ProofStore(folder.database()).outcome(POSITION)).isEmpty();
        }
    }
}
