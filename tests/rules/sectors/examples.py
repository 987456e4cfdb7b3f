"""One small sector, in each layout."""

LEGACY = """\
The Lantern Reach, as charted by the Late Post
#SUB-SECTOR A: Wick SECTOR: Lantern Reach
#PlanetName   Loc. UPP Code   B   Notes         Z  PBG Al
Tallow        0101 A788899-C  N Ri Cp              703 Lp G2 V M0 D
Saint Éloi    0102 E9A5522-5    Fl Ni           A  610 Lp K9V
Gutter        0304 B200000-F  S Ba Va Hi        R  021 --
"""

TAB = """\
# Name: Lantern Reach
# Subsector A: Wick
Sector\tSS\tHex\tName\tUWP\tBases\tRemarks\tZone\tPBG\tAllegiance\tStars\t\tOld A
Lant\tA\t0101\tTallow\tA788899-C\tN\tRi Cp\t\t703\tLp\tG2 V M0 D\tx\tIm
Lant\tA\t0102\tSaint Éloi\tE9A5522-5\t\tFl Ni\tA\t610\tLp\tK9V
Lant\tA\t0304\tGutter\tB200000-F\tS\tBa Va Hi\tR\t021\t--\t
"""

COLUMNS = """\
# Name: Lantern Reach
# Subsector A: Wick

Hex  Name        UWP       Remarks   B Z PBG A  Stellar
---- ----------- --------- --------- - - --- -- -------
0101 Tallow      A788899-C Ri Cp     N - 703 Lp G2 V M0 D
0102 Saint Éloi  E9A5522-5 Fl Ni     - A 610 Lp K9V
0304 Gutter      B200000-F Ba Va Hi  S R 021
"""
