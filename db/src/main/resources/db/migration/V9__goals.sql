-- The check on the goal has no name, so it goes with its column.
ALTER TABLE set_puzzle ADD any_goal VARCHAR AFTER goal;
UPDATE set_puzzle SET any_goal = goal;
ALTER TABLE set_puzzle DROP COLUMN goal;
ALTER TABLE set_puzzle ALTER COLUMN any_goal RENAME TO goal;
ALTER TABLE set_puzzle ALTER COLUMN goal SET NOT NULL;
ALTER TABLE set_puzzle ADD CONSTRAINT known_goal CHECK (REGEXP_LIKE(goal,
    '^(win|keep|(win in|draw for) ([1-9][0-9]?|1[0-9][0-9]|200)|(take in|safe for) [1-3]|gain in [1-6])$'));
