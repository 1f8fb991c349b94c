-- Results of placing positions that were costly to prove. Every row can be proved again.
CREATE TABLE proof (
    position_text VARCHAR(160) PRIMARY KEY, -- the one symmetric image that stands for all
    outcome       VARCHAR(4) NOT NULL,      -- for the side to move
    checksum      INT NOT NULL              -- of both, since H2 does not notice a flipped bit in a row
);
