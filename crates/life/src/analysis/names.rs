//! The common names of objects under Conway's rule.

use serde::{Deserialize, Deserializer};

/// Spelt as a reference, a field would have serde borrow it from its input.
pub(super) type Name = &'static str;

/// Nothing with a name has more cells than this, or takes more effort to go once round.
pub(super) const MAX_CELLS: u128 = 128;
pub(super) const MAX_EFFORT: usize = 8_000;

/// Each gun's period, one phase without its streams (as the part of an apgcode after the `_`), and
/// its name.
#[rustfmt::skip]
pub(super) const GUNS: &[(u64, &str, &str)] = &[
    (30, "ooy4s21182s8wgg80czy712201y03340cy533", "Gosper glider gun"),
    (46, "66y3e9byb66zooy3s4kzy611zynoxozyk4cocxcoc4zzylccy1cc", "new gun 1"),
    (46, "y5e9bymggzooy3s4kym547y333zy611ymqie", "bi-gun"),
    (94, "x696o8b9czy065x33xc871zoozwgg04ahhha4y5c871z4701yfooz0o4cy1ggz11y14701xmmggo5jzya146w343", "AK-94"),
    (104, "6911dcw66x69li0kzy0ggy71zy011y2132zwgy3746y08k8z0121zyboozwg8ggzw204a96x6911dcw66", "B-52 bomber"),
    (120, "33woo033zyigxgzyg27cx172w66zygckggzyj1", "Simkin glider gun"),
    (144, "33wgggyf33zy38j26oy0g88gzy511y1164c1gggy2a996zccym33y833zyh66wd52666y666wba4666", "new gun 2"),
];

/// The name of the object with this canonical apgcode.
pub(super) fn of(apgcode: &str) -> Option<&'static str> {
    NAMES.iter().find(|entry| entry.0 == apgcode).map(|entry| entry.1)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Option<Name>, D::Error> {
    let name = Option::<String>::deserialize(from)?;
    Ok(name.and_then(|name| known(&name)))
}

/// The name with this spelling, if an object or a puffer has it.
pub(super) fn known(name: &str) -> Option<&'static str> {
    let puffers = SWITCH_ENGINES.iter().map(|entry| entry.2);
    NAMES.iter().map(|entry| entry.1).chain(puffers).find(|it| *it == name)
}

/// Each one's period, diagonal step and growth in that time, Catagolue's code for it, and its name.
#[rustfmt::skip]
pub(super) const SWITCH_ENGINES: &[([u64; 3], &str, &str)] = &[
    ([288, 24, 32], "yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "block-laying switch engine"),
    ([384, 32, 59], "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326", "glider-producing switch engine"),
];

#[rustfmt::skip]
const NAMES: &[(&str, &str)] = &[
    ("xs4_252", "tub"),
    ("xs4_33", "block"),
    ("xs5_253", "boat"),
    ("xs6_25a4", "barge"),
    ("xs6_356", "ship"),
    ("xs6_39c", "aircraft carrier"),
    ("xs6_696", "beehive"),
    ("xs6_bd", "snake"),
    ("xs7_178c", "eater 1"),
    ("xs7_2596", "loaf"),
    ("xs7_25ac", "long boat"),
    ("xs7_3lo", "long snake"),
    ("xs8_178k8", "tub with tail"),
    ("xs8_25ak8", "long barge"),
    ("xs8_31248c", "very long snake"),
    ("xs8_312ko", "canoe"),
    ("xs8_32qk", "hook with tail"),
    ("xs8_35ac", "long ship"),
    ("xs8_3pm", "shillelagh"),
    ("xs8_6996", "pond"),
    ("xs8_69ic", "mango"),
    ("xs8_rr", "bi-block"),
    ("xs9_178kc", "cis-boat with tail"),
    ("xs9_178ko", "trans-boat with tail"),
    ("xs9_25a84c", "tub with long tail"),
    ("xs9_25ako", "very long boat"),
    ("xs9_312453", "long shillelagh"),
    ("xs9_31ego", "integral sign"),
    ("xs9_4aar", "hat"),
    ("xs10_0drz32", "broken snake"),
    ("xs10_1784ko", "claw with tail"),
    ("xs10_178kk8", "beehive with tail"),
    ("xs10_31eg8o", "integral with hook"),
    ("xs10_3215ac", "boat with long tail"),
    ("xs10_32qr", "block on table"),
    ("xs10_3542ac", "long integral"),
    ("xs10_358gkc", "cis-shillelagh"),
    ("xs10_35ako", "very long ship"),
    ("xs10_4al96", "loaf siamese barge"),
    ("xs10_69ar", "loop"),
    ("xs10_drz32", "snake siamese snake"),
    ("xs10_g0s252z11", "integral with tub"),
    ("xs10_g8ka52z01", "very long barge"),
    ("xs10_g8o652z01", "boat-tie"),
    ("xs11_178kic", "cis-loaf with tail"),
    ("xs11_69lic", "loaf siamese loaf"),
    ("xs11_g0s453z11", "elevener"),
    ("xs11_g8o652z11", "boat tie ship"),
    ("xs11_ggm952z1", "trans-loaf with tail"),
    ("xs12_330f96", "block on cap"),
    ("xs12_4alla4", "honeycomb"),
    ("xs12_6960ui", "beehive on table"),
    ("xs12_g8o653z11", "ship-tie"),
    ("xs14_1no3tg", "sidewalk"),
    ("xs14_39e0e93", "bookends"),
    ("xs14_6960uic", "beehive on cap"),
    ("xs14_6970796", "cis-mirrored bun"),
    ("xs14_6970sic", "cis-rotated bun"),
    ("xs14_69bo8a6", "fourteener"),
    ("xs14_69bqic", "paperclip"),
    ("xs14_69e0eic", "trans-mirrored bun"),
    ("xs14_6is079c", "cis-rotated hook"),
    ("xs14_g88b96z123", "big S"),
    ("xs14_g88m952z121", "half-bakery"),
    ("xs14_g8o0e96z121", "trans-rotated bun"),
    ("xs14_j1u066z11", "block on dock"),
    ("xs15_354cgc453", "moose antlers"),
    ("xs16_69egmiczx1", "scorpion"),
    ("xs16_g88m996z1221", "bi-pond"),
    ("xs16_j1u0696z11", "beehive on dock"),
    ("xs17_2ege1ege2", "twin hat"),
    ("xs18_rhe0ehr", "dead spark coil"),
    ("xs20_178kai3z311w32", "spiral"),
    ("xs20_3lkkl3z32w23", "mirrored dock"),
    ("xs24_g88611688gz122cggc221", "lake"),
    ("xs24_g8o653wggz11wokc321", "fleet"),
    ("xs24_y1696z2552wgw2552zy1343", "honey farm"),
    ("xs28_g88m952g8gz1218kid221", "bakery"),
    ("xp2_0g0k053z32", "quadpole"),
    ("xp2_2a54", "clock"),
    ("xp2_318c", "beacon"),
    ("xp2_318c0f9", "cis-beacon on table"),
    ("xp2_31ago", "bipole"),
    ("xp2_31egge13", "test tube baby"),
    ("xp2_7", "blinker"),
    ("xp2_7e", "toad"),
    ("xp2_g0k053z11", "tripole"),
    ("xp2_g8gid1e8z1226", "great on-off"),
    ("xp2_ggg07y270gggzy0ey2e", "interchange"),
    ("xp2_rhewehr", "spark coil"),
    ("xp2_s01110szw222", "traffic light"),
    ("xp2_wbq23z32", "trans-beacon on table"),
    ("xp3_4hh186z07", "caterer"),
    ("xp3_4s3ia4oggzw12e", "pulsar quadrant"),
    ("xp3_695qc8zx33", "jam"),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"),
    ("xp3_s471174sz11744711", "cross"),
    ("xp4_37bkic", "mold"),
    ("xp4_gg0g88bbgz11078c9a7066zy033", "pinwheel"),
    ("xp4_hv4a4vh", "monogram"),
    ("xp4_ssj3744zw3", "mazing"),
    ("xp5_3pmwmp3zx11", "fumarole"),
    ("xp5_idiidiz01w1", "octagon 2"),
    ("xp6_ccb7w66z066", "unix"),
    ("xp7_0g88b5oz1255kk3033zy011", "burloaferimeter"),
    ("xp8_2erore2z07x7", "smiley"),
    ("xp8_4b23021eaz57840c4d2", "Kok’s galaxy"),
    ("xp8_g3jgz1ut", "blocker"),
    ("xp8_gk2gb3z11", "figure eight"),
    ("xp9_32acxca23zy0cuczggkcxckggz1y51", "worker bee"),
    ("xp14_j9d0d9j", "tumbler"),
    ("xp15_4r4z4r4", "pentadecathlon"),
    ("xp30_w33z8kqrqk8zzzw33", "queen bee shuttle"),
    ("xp46_033y133zzzckgsxsgkczz0cc", "twin bees shuttle"),
    ("xq3_16614e8o4aa82cc2", "25P3H1V0.1"),
    ("xq3_3u0228mc53bgzof0882d6koq1", "turtle"),
    ("xq3_mhqkzarahh0heezdhb5", "dart"),
    ("xq4_027deee6z4eqscc6", "sidecar"),
    ("xq4_153", "glider"),
    ("xq4_27dee6", "middleweight spaceship"),
    ("xq4_27deee6", "heavyweight spaceship"),
    ("xq4_3518ow8c4624zwgc2e0kt288zw33", "Canada goose"),
    ("xq4_6frc", "lightweight spaceship"),
    ("xq4_go217z1b6koox84szy323", "crab"),
    ("xq5_ug1hmgc865da808ad568cgmh1guz124w6yb6w421", "spider"),
    ("xq7_3nw17862z6952", "loafer"),
    ("xq7_7dfxg88gxfd7zw123u2222u321", "weekender"),
    ("xq10_o5995ozes88sezw33", "copperhead"),
    ("xq12_fh1i0i1hfzw8sms8zxfjf", "Schick engine"),
    ("xq16_gcbgzvgg826frc", "Coe ship"),
];

#[cfg(test)]
mod tests {
    use super::NAMES;
    use crate::{Life, Pattern};

    #[test]
    fn every_code_is_canonical_in_every_phase() {
        for &(code, name) in NAMES {
            let mut life = Life::new(&Pattern::parse(code.as_bytes()).unwrap().snapshot).unwrap();
            for _ in 0..life.identify().period.max(1) {
                let identity = life.identify();
                assert_eq!((identity.apgcode.as_deref(), identity.name), (Some(code), Some(name)));
                life.step().unwrap();
            }
        }
    }
}
