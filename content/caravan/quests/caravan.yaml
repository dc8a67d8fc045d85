# A line of quests: each `follows` the one before, and comes only `once`.
# Handing one in brings the next. One that is turned down or abandoned comes round again, by its weight.
bells_on_the_trail:
  title: Bells on the trail
  once: true
  after: 2  # let the player find their feet first
  weight: 8  # most of the base game's have 1
  mission: {collect: {things: [harness_bell], count: [3, 3], metres: [60, 200]}}
  asks:
    - My aunt's caravan was due a week ago. All that has come is a rumour of {count} harness bells, lying by the trail. Would you look?
  thanks:
    - These are hers. And see, that is the mark of a tusk! Something scattered those llamas.
  rewards: [{things: [healing_tonic]}]

tusks_in_the_bracken:
  title: Tusks in the bracken
  follows: bells_on_the_trail
  once: true
  weight: 8
  mission: {defeat: {things: [boar], count: [2, 2], metres: [90, 250]}}
  asks:
    - Word has come! My aunt is safe, and up a tree, and there are {count} wild boars who know which one. Please see them off.
  thanks:
    - She is down, and cross, and asking for tea. She says that you are to have this.
  rewards: [{things: [coin], count: [12, 12]}]

the_lead_llama:
  title: The lead llama
  follows: tusks_in_the_bracken
  once: true
  weight: 8
  mission: {catch: {things: [llama]}}
  asks:
    - Her llamas have had a week of freedom, and liked it. Catch {one} and show it who leads. You will have to sprint, and it may spit.
  thanks:
    - She saw you go by, and has decided to retire. The llamas stay with {village}, and the leader's bell is yours.
  rewards: [{things: [caravan_bell]}]
