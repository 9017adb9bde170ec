//! The ideas that wild levels are built round, each with a few plans for its board.
//!
//! A plan's words are the board's last rows. A word of four or five letters is the left half, and is mirrored. The
//! letters are roles, which a level fills with elements of its own choosing:
//!
//! | letter | role |
//! | --- | --- |
//! | `.` `#` | a piece; a hole |
//! | `w` `W` | a wall, and a stouter one |
//! | `f` `F` | a bed, and a deeper one |
//! | `o` `O` `x` | an ornament: in the open, in a bed, and in a wall |
//! | `+` `*` | a special: in the open, and in a bed |
//! | `P` | a quarter of a pumpkin |
//!
//! Each `/` starts a path, which is written as the column and row of each corner. `=` gives it a mirror image.

pub struct Idea {
    pub names: [&'static str; 2],
    pub layout: Layout,
    /// What may play each role, as letters of `PARTS`: walls, beds, ornaments, paths, and what starts at the top. `-` is
    /// nothing, and a letter that is repeated is more likely.
    pub cast: &'static str,
    pub plans: &'static [&'static str],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// The plan is laid on an outline.
    Flat,
    /// The same, but each column of it rests on the outline's floor.
    Resting,
    /// Its first word gives a role to each ring of the outline, from the edge inwards.
    Rings,
    /// The plan is its own outline.
    Own,
    /// Burrows lead across each gap in a column.
    Storeys,
    /// Burrows lead from the foot of the left half to the head of the right.
    Towers,
    /// Only the top row has spawners.
    Spout,
}

const fn idea(names: [&'static str; 2], layout: Layout, cast: &'static str, plans: &'static [&'static str]) -> Idea {
    Idea { names, layout, cast, plans }
}

use Layout::*;

#[rustfmt::skip]
pub static IDEAS: &[Idea] = &[
    idea(["The Strongbox", "Crack the Shell"], Flat, "xxllstddmv ffvgpqw --hunoz - -", &[
        "..www ..wff o.wf* ..wff ..WWW .....",
        "..o.. .wwww .wFFF .wF*F .WWWW .....",
        "....w o..wf ..wf* .wffF .wfFF",
        ".www. .wfw. .w*wo .wfw. .WWW. .....",
        "...ww ..w.. .w.ff .wfF* .wfFF ..WWW",
    ]),
    idea(["The Moat", "Ring of Reeds"], Flat, "xstuv ffvvg uhbnoz* - -", &[
        "..fff .fFFF .fF.. .fF.o .fF.. .fFFF ..fff .....",
        "..FFF .FF.. FF.o. F...# FF.o. .FF.. ..FFF .....",
        ".FFFF .F... .F.ww .F.wx .F.ww .F... .FFFF .....",
    ]),
    idea(["Picture Frame", "Round the Edge"], Rings, "xxmtlv fffvg -uhbno* - --a", &[
        "Ff ...o. ..... ..... ...o. ..... .....",
        "W ..o.. ..... ....o ..... ..... .....",
        "W.fF ....+ ..... ..... ..... .....",
        "Ww ...+. ..... ..... ..... ..... .....",
        "FFf ....o ..... ..... ..... ..... .....",
    ]),
    idea(["Heart of the Wood", "The Kernel"], Rings, "xxlsm fvvqgp -hunb - -", &[
        ".fFF ....* .o... ..... ..... .....",
        "..wFF .o... ....* ..... .o... .....",
    ]),
    idea(["Two Wings", "Left and Right"], Flat, "xxstml fvvgpq -hubny* - --a", &[
        "f.... Ff... F*f.o FFf.. Ff..o f....",
        "WW... Ww... Wxw.. Wxw.+ Ww... WW...",
        "www.. FFw.o F*w.. FFw.. FFw.o FFw..",
        "....# ff..# FFf.# FOF.. FFf.. ff..# ....#",
    ]),
    idea(["Sunken Treasure", "Dig Deep"], Resting, "xxsmtl vvvqf --uio - --a", &[
        "fffff fffff F*FF* FFFFF",
        "wwwww fOfff FFF*F F*FFF",
        "w.w.w wwwww W+WxW WWW+W",
        ".f.f. fFfFf FOF*F FFFFF",
    ]),
    idea(["The Rockery", "Heaped High"], Flat, "xxxsmtp ppvmx -uuob* - --a", &[
        "....w ...ww ..wWx .wWWW wWxWW",
        "....w ...wf ..wff .wfOF wfFFF",
        ".w... www.. WxWw. WWWWw WWWxW",
    ]),
    idea(["The Hollow", "Deep Dell"], Flat, "xxlmstv vvfpqg -hbunoyz - --a", &[
        "w.... fw..o Ffw.. FOfw. FFFfw FFFF*",
        "f.... ff.o. Fff.. FFff. FOFff FFFFF",
        "w.... Ww.o. WWw.. WxWw. WWWWx",
    ]),
    idea(["Break Through", "The Old Dam"], Flat, "xxllsdddtmv fffggpq --hubz* - -a", &[
        "..o.. ..... WwWwW fffff fF*FF fFFFF",
        "wwwww fffff WWxWW FFFFF FFFFF",
        "ww... ffww. fffww FOfff FFFFF",
        "#wwww #...# ##.## fffff FF*FF fFFFF",
    ]),
    idea(["Bean Poles", "The Colonnade"], Flat, "xxllstmvv ffvvgp -hunbz* - --a", &[
        ".w.w. .w.w. .WoW. .W.W. .W.W. .W.Wo",
        "..o.. f.f.f f.f.f F.F.F F.F.F *fFf*",
        ".w..w .w..w .W..W FFfFF FFOFF FFfFF",
        "..... ff.ff FF.FF FFoFF FF.FF WW.WW",
    ]),
    idea(["Patchwork", "Chequers"], Flat, "xxsltum ffv --ho* - --a", &[
        "w.w.w .w.w. WfWfx fWfWf WFxFW",
        "FF..F FF..F ..FF. o.FF. FF..O FF..F",
        ".w.w. ..... wfwfw fffff FWFxF FFFFF",
    ]),
    idea(["The Crossroads", "Four Corners"], Flat, "xxlsmv ffvgqw hubnoyz* - -", &[
        "....w .FF.w .FF.w ..o.W wwwWx ....W .FF.. .FF..",
        ".w... ..w.o ...w. .o.fW ..fWf .fWfF fWfFF",
        "FF... FO... FF... ...ww ...wx FF... FO... FF...",
    ]),
    idea(["Scattered Seeds", "Hide and Seek"], Flat, "- --ffv bbnnooyiiuzz - -", &[
        "..o.. ..... .f..o fOf.. .f.fF ..fOF ...fF",
        "....o ..... .o... fffff FFFOF fffff .....",
        ".o... ..... ...o. ..... .offf ..fFO ...ff",
        "......o.. ......... .o..ffff. ...fFFOf. .ffFFff.. .fOFf.... ......o..",
    ]),
    idea(["Ripples", "Rows and Rows"], Resting, "xxlmtp ffvq -hunbi - --a", &[
        "fffff ..o.. FFFFF ..... WWWWW",
        "..o.. ..... wwwww fffff FFFFF",
        "...o. fffff fffff WxWWx",
        "fffff FFFFF fffff ..... o.o.o",
    ]),
    idea(["Out of Reach", "Across the Water"], Own, "xxst -fv hhh* - -", &[
        "##... W#... w#... W#.o. w#... W#... w#o.f ##fff ##FFF",
        "#.... ..... ..o.. ..... f...o ffff. #FFFF ##### W#W#W",
        "W#W#W ##### ..... ..... .o... ...o. #.... ##fff ###FF",
    ]),
    idea(["Down the Steps", "The Long Slope"], Own, "xxltsmvv ffvvpq -uhboz* - --a", &[
        "...###### ....##### .....#### w.....### fw..o..## Ffw.....# F*fw..o.. #FFfw.... ##FFfw...",
        "#####.... ###...... #........ ...o....f .......fF .o...wfFF ...wwfF*F .wwffFFF# wffFFFF##",
        "......### .......## ........# ww...o... WWw...... FFFww..o. F*FWWw... #FFFFFww. ##FF*FWW#",
    ]),
    idea(["Slantwise", "Zigzag"], Flat, "xxlstmuv ffvvq -hbuno* - --a", &[
        ".......ww ......wff ..o..wffF ....wffF* ...wffFFF ..wffF*FF",
        "..o...... ffffff... FFFFFFww. ......o.. ...ffffff .wwFFFFFF",
        ".ww...... .WWw..o.. ..WxW.... ...WWw... .o..WxW.. .....WWw. ......WW.",
        ".FFF..... .FOF..w.. .FFF.w... ....x.... ...w.FFF. ..w..FOF. .....FFF.",
    ]),
    idea(["The Funnel", "Narrow Neck"], Own, "xxlsdt fffvgp --huo* - -aa", &[
        "..... ..... ..o.. #.... ##www ###ff ##fff #fF*F #FFFF",
        "...## ..... .o... f.... #ff.o ##fff ##WWW ###FF ###FF",
    ]),
    idea(["Twin Gardens", "Side by Side"], Own, "xxlstmdv ffvgpq -hubniz* - --a", &[
        "#..## ....# ....# .o..# ..... wwww# ffff# F*FF# #FF##",
        "##... #.... ...o. ..... ww..# Ffw.# FFfw# FOFf# #FF##",
        "#..## ....# ..o.# ..... ..... w..w# wffw# WFFW# #WW##",
    ]),
    idea(["Upstairs, Downstairs", "The Undercroft"], Storeys, "--xxltsp -ffvggp --hubn* - --a", &[
        "##... #.... ..o.. ..... ##### ..... wfwfw FFFFF #FF*F",
        "#...# ..... ..... .w.w. ##### ffff# fOff# FFFF# #FF##",
        "#.... #..o. #.... ##### ..... ...o. wwfff WWFFF",
        "...#. ...#. .o.#. ...#. ##### fffff ffOff wFFFF #WWWW",
    ]),
    idea(["There and Back", "Island Hopping"], Towers, "--xxlstp -ffvgp --ubn* - -a", &[
        "....##### ....#.... ....#.... .o..#.... ....#..o. ....#ffff wwww#ffff #####FFFF #####WWWW",
        "....#.... ....#.... ....#.... ....#.... .oo.#.oo. ffff#ffff ffff#FFFF wwww#WWWW",
    ]),
    idea(["The Wellspring", "One Small Door"], Spout, "-xxlt fffvg --hub* - -", &[
        "####. ###.. ##... #.... ..o.. f...f Ff.fF FFfF* #WWWW",
        "##.## #...# ..... ..... ...o. wf... WFff. WF*Ff #WWFF",
    ]),
    idea(["Round and Round", "The Millrace"], Flat, "--xxstu -fffvp ---hbnyi r -", &[
        ".ffff .f... .f.ww .f.wx .f... .FFFF ...../1272771713",
        "..... .fff. .fOf. .fWf. .fff. ..... ..WWW/=1333361614",
        "..o.. ..... fffff WxWWW FFFFF ...../0585/8707",
        "...o. ..... .f.fW .f.fW wFwFx wFwFW/=1118/=3833",
        "..o.. ..... ..... fffff FFOFF FFFFF/0484/8606",
    ]),
    idea(["The Winding Path", "Homeward Bound"], Flat, "--xxmt -vvvf ---hu* eeer -", &[
        "..o.. ..... .wwff .ffff ..fFF ..FFF/=121424263638",
        "..... ...o. ..www .ffff .FFFF ...../127274141676",
        "..... ...ww .o.wx ...ww .ffff ...../117177171353",
        "....o .w... .wwff .ffWW ..fWW/=21233337",
        "......... ......o.. .ww...... .ffff.... ..ffffww. .o..ffff. ....ffff./11313353557577",
    ]),
    idea(["In a Tangle", "Loose Ends"], Flat, "--xt -ffvg --obu* c -", &[
        "..o.. ..... ...ff ...fF ...f* ..www/=23131727",
        "..o.. ..... ..... .ffff ..... .FFFF .FFFF/74141676",
        "....o ..fff ..fFF ..fOF ...../=33131737",
        "..o.. ..... ..ff. ..FF. .wFF./4448/=1316",
        "......... ......o.. ..fffff.. ..fFFFf.. ..fFOFf.. ........./53131777",
    ]),
    idea(["The Vegetable Plot", "Harvest Home"], Flat, "-xmt -ffv -yuhb - -", &[
        "..o.. ..... .PP.. .PPff .ffFF ..www",
        "..ff .ffP .ffP .fFF .oFF ..ww",
        "...P .o.P .... .PPf wPPF wwFF",
        "...o. ..... fffff fPPfw .PPwW",
        "......o.. .PP...... .PPf..... .ffPPf... ..fPPfPP. ...wwfPP. ....www..",
    ]),
    idea(["Out to Pasture", "The Clearing"], Flat, "-xxlmtv w -huno - -", &[
        "...ff ...ff ..... .o... ..www .wwWW .....",
        "..w.w .w... ...ff .o.ff ...ff .w... ..w.w .....",
        "..o.. ..... ww..w ..... ..fff ..fff",
        ".fff..... .fff...w. .fff..w.. .....x... ....w.... ...x..o.. ..w...... .........",
        "....f ...ff .o..f ....f .w..f .Ww.f ..Wwf .....",
    ]),
];
