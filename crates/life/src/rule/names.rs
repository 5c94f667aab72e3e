//! Rules by name: those of the menu, LifeWiki's list of Life-like rules, and a few more.

use super::Rule;

impl Rule {
    /// Rules that have names, each with its canonical spelling. Life is first.
    pub const WELL_KNOWN: &[(&str, &str)] = &[
        ("Life", "B3/S23"),
        ("HighLife", "B36/S23"),
        ("Day & Night", "B3678/S34678"),
        ("Seeds", "B2/S"),
        ("Life without Death", "B3/S012345678"),
        ("Replicator", "B1357/S1357"),
        ("2x2", "B36/S125"),
        ("34 Life", "B34/S34"),
        ("Morley", "B368/S245"),
        ("Diamoeba", "B35678/S5678"),
        ("Maze", "B3/S12345"),
        ("Coral", "B3/S45678"),
        ("Anneal", "B4678/S35678"),
        ("AntiLife", "B0123478/S01234678"),
        ("Just Friends", "B2-a/S12"),
        ("Hexagonal Life", "B2/S34H"),
        ("Brian's Brain", "/2/3"),
        ("Star Wars", "345/2/4"),
        ("WireWorld", "WireWorld"),
        ("Langton's ant", "Langtons-Ant"),
        ("Bosco's rule", "R5,C0,M1,S34..58,B34..45,NM"),
        ("Rule 110", "W110"),
    ];
}

/// The names that are not in [`Rule::WELL_KNOWN`], in the order of their rules.
const OTHER_NAMES: &[(&str, &str)] = &[
    ("InverseLife", "B0123478/S34678"),
    ("Invertamaze", "B028/S0124"),
    ("Neon Blobs", "B08/S4"),
    ("H-trees", "B1/S012345678"),
    ("Fuzz", "B1/S014567"),
    ("Gnarl", "B1/S1"),
    ("Snakeskin", "B1/S134567"),
    ("Solid islands grow amongst static", "B12678/S15678"),
    ("Fredkin", "B1357/S02468"),
    ("Replicator 2", "B1357/S02468"),
    ("Feux", "B1358/S0247"),
    ("Live Free or Die", "B2/S0"),
    ("Serviettes", "B234/S"),
    ("Persian Rug", "B234/S"),
    ("Iceballs", "B25678/S5678"),
    ("Ice nine", "B25678/S5678"),
    ("Flakes", "B3/S012345678"),
    ("Inkspot", "B3/S012345678"),
    ("DotLife", "B3/S023"),
    ("Star Trek", "B3/S0248"),
    ("Flock", "B3/S12"),
    ("Mazectric", "B3/S1234"),
    ("Magnezones", "B3/S123678"),
    ("SnowLife", "B3/S1237"),
    ("Corrosion of Conformity", "B3/S124"),
    ("EightFlock", "B3/S128"),
    ("LowLife", "B3/S13"),
    ("Conway", "B3/S23"),
    ("Conway's Life", "B3/S23"),
    ("Conway's Game of Life", "B3/S23"),
    ("Game of Life", "B3/S23"),
    ("EightLife", "B3/S238"),
    ("Shoots and Roots", "B3/S245678"),
    ("Lifeguard 2", "B3/S4567"),
    ("Dance", "B34/S35"),
    ("Bacteria", "B34/S456"),
    ("Never happy", "B345/S0456"),
    ("Blinkers", "B345/S2"),
    ("Assimilation", "B345/S4567"),
    ("Long Life", "B345/S5"),
    ("Spiral and polygonal growth", "B34568/S15678"),
    ("Gems", "B3457/S4568"),
    ("Gems Minor", "B34578/S456"),
    ("Grounded Life", "B35/S23"),
    ("Land Rush", "B35/S234578"),
    ("Bugs", "B3567/S15678"),
    ("Cheerios", "B35678/S34567"),
    ("Holstein", "B35678/S4678"),
    ("Amoeba", "B357/S1358"),
    ("Pseudo Life", "B357/S238"),
    ("Geology", "B3578/S24678"),
    ("HighFlock", "B36/S12"),
    ("IronFlock", "B36/S128"),
    ("Land Rush 2", "B36/S234578"),
    ("Blinker Life", "B36/S235"),
    ("Virus", "B36/S235"),
    ("IronLife", "B36/S238"),
    ("Logarithmic replicator rule", "B36/S245"),
    ("Sqrt replicator rule", "B36/S245"),
    ("Slow Blob", "B367/S125678"),
    ("DrighLife", "B367/S23"),
    ("2x2 2", "B3678/S1258"),
    ("Castles", "B3678/S135678"),
    ("Stains", "B3678/S235678"),
    ("Day and Night", "B3678/S34678"),
    ("LowFlockDeath", "B368/S128"),
    ("Life SkyHigh", "B368/S236"),
    ("LowDeath", "B368/S238"),
    ("Move", "B368/S245"),
    ("DryLife without Death", "B37/S012345678"),
    ("DryFlock", "B37/S12"),
    ("Mazectric with Mice", "B37/S1234"),
    ("Maze with Mice", "B37/S12345"),
    ("DryLife", "B37/S23"),
    ("Plow World", "B378/S012345678"),
    ("Coagulations", "B378/S235678"),
    ("Pedestrian Life without Death", "B38/S012345678"),
    ("Pedestrian Flock", "B38/S12"),
    ("HoneyFlock", "B38/S128"),
    ("Pedestrian Life", "B38/S23"),
    ("HoneyLife", "B38/S238"),
    ("Electrified Maze", "B45/S12345"),
    ("Oscillators Rule", "B45/S1235"),
    ("Walled Cities", "B45678/S2345"),
    ("Majority", "B45678/S5678"),
    ("Vote 4/5", "B4678/S35678"),
    ("Lifeguard 1", "B48/S234"),
    ("Rings 'n' Slugs", "B56/S14568"),
    ("Vote", "B5678/S45678"),
    // The best known of the rules with Hensel letters.
    ("Turro", "B2-a3c/S12-i"),
    ("Wild Seas", "B2c3-cekq4ikt5i8/S2-in3-acky4aijry5eiky6i"),
    ("Snowflakes", "B2ci3ai4c8/S02ae3eijkq4iz5ar6i7e"),
    ("SlugWorld", "B2e3ai4arw5678/S3-an4ar5i678"),
    ("Salad", "B2i34c/S2-i3"),
    ("Movostill", "B2i3acijk6i/S23-a4"),
    ("Goat Flock", "B2in3/S123a"),
    ("Omosso", "B2k3acijr4ijqy6i7c/S2aek3ijnqr4it5n"),
    ("LeapLife", "B2n3/S23-q"),
    ("tlife", "B3/S2-i34q"),
    ("GlideLife", "B34ek5ak/S2-c34z"),
    ("tHighLife", "B36/S2-i34q"),
    ("tDryLife", "B37/S2-i34q"),
    // Generations.
    ("Banners", "2367/3457/5"),
    ("Bloomerang", "234/34678/24"),
    ("Cooties", "23/2/8"),
    ("Fireworks", "2/13/21"),
    ("Frogs", "12/34/3"),
    ("Lava", "12345/45678/8"),
    ("Sticks", "3456/2/6"),
    ("Transers", "345/26/5"),
    ("Xtasy", "1456/2356/16"),
    // Larger than Life.
    ("Bosco", "R5,C0,M1,S34..58,B34..45,NM"),
    ("Bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"),
    ("Waffle", "R7,C0,M1,S100..200,B75..170,NM"),
];

/// The spelling of the rule with this name, whatever its case, spaces and punctuation.
pub(super) fn spelling(name: &str) -> Option<&'static str> {
    let wanted: String = letters(name).collect();
    let mut names = Rule::WELL_KNOWN.iter().chain(OTHER_NAMES);
    names.find(|entry| letters(entry.0).eq(wanted.chars())).map(|entry| entry.1)
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_hides_another_and_each_rule_is_spelt_canonically() {
        for (name, spelling) in OTHER_NAMES {
            assert_eq!(name.parse::<Rule>().unwrap().to_string(), *spelling, "{name}");
        }
    }
}
