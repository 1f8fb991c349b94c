package org.sanwu.puzzles.composing;

import java.util.List;
import java.util.Random;
import org.sanwu.analysis.SmallTables;
import org.sanwu.analysis.rules.Game;
import org.sanwu.analysis.rules.Position;
import org.sanwu.analysis.rules.Rules;
import org.sanwu.analysis.rules.Setup;
import org.sanwu.analysis.tablebase.Outcome;
import org.sanwu.analysis.tablebase.Value;
import org.sanwu.puzzles.judging.Judge;
import org.sanwu.puzzles.judging.Judges;
import org.sanwu.puzzles.puzzle.Goal;
public class Scratch { public static void main(String[] a) {
 Judge judge = Judges.withTables(); int n=0; Random random=new Random(1); Rules rules=Game.CHENGSAN.rules(); int w=0,o=0;
 for (int i=0;i<60000 && (w<4||o<3);i++) {
  int[] at=random.ints(0,24).distinct().limit(8).map(x->1<<x).toArray();
  Position p=Setup.endgame(rules,at[0]|at[1]|at[2]|at[3]*(i%2),at[4]|at[5]|at[6]).validate();
  Value v=SmallTables.tablebase().probe(p).known().orElseThrow(); if (v.outcome()!=Outcome.WIN||v.plies()<3||v.plies()>7) continue;
  for (Goal goal : List.of(Goal.winIn(v.moves()), Goal.WIN)) {
  if (goal.equals(Goal.WIN) ? w>=4 || judge.solutions(p,goal).size()>2 : o>=3) continue;
  Report r = Soundness.of(judge, p, goal); Uniqueness u = Uniqueness.of(judge, r);
  boolean ws=u.harmless().containsKey(Uniqueness.Harmless.WASTES_TIME);
  if ((goal.equals(Goal.WIN)?!ws:u.harmless().isEmpty()) || r.duals().size()>8) continue;
  if (ws) w++; else o++;
  System.out.println(p+" "+goal+" "+r.puzzle().get().solutionText()+" "+u.harmless()+" through "+u.through());
  for (Dual d : r.duals()) System.out.println("    "+d.before()+" "+d.main()+" / "+d.other().move()+" "+d.other().moves()+(u.real().contains(d)?" real":""));
 }}}}
