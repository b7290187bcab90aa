import {
  adjective,
  adverb,
  be,
  count,
  elle,
  elles,
  il,
  je,
  joined,
  marie,
  nous,
  of,
  paul,
  prep,
  ref,
  the,
  thePl,
  toVerb,
  tu,
  verb,
  vous,
} from "./forms.js";

const asking = (lemma, more) => verb(lemma, { question: true, ...more });

export const CLAUSES = {
  complements: [
    [
      adjective("impossible", { complement: toVerb("ouvrir", { object: the("fichier") }) }),
      "Impossible d'ouvrir le fichier.",
      "Impossible d'ouvrir le fichier",
    ],
    [
      verb("voir", { subject: je, complement: toVerb("partir", { subject: il }) }),
      "Je le vois partir.",
    ],
    [
      verb("laisser", {
        mood: "imperative",
        subject: vous,
        complement: toVerb("aider", { subject: je, object: vous }),
      }),
      "Laissez-moi vous aider.",
    ],
    [
      verb("essayer", { subject: il, complement: toVerb("dormir", { subject: il }) }),
      "Il essaie de dormir.",
    ],
    [
      verb("cuisiner", {
        subject: je,
        modifier: toVerb("manger", { preposition: "afin de", subject: thePl("enfant") }),
      }),
      "Je cuisine afin que les enfants mangent.",
    ],
    [
      verb("vouloir", { subject: je, complement: verb("partir", { subject: je }) }),
      "Je veux partir.",
    ],
    [
      verb("vouloir", { subject: je, complement: verb("partir", { subject: tu }) }),
      "Je veux que tu partes.",
    ],
    [
      verb("décider", { reflexive: true, subject: il, complement: toVerb("partir") }),
      "Il se décide à partir.",
    ],
    [
      verb("ambitionner", { subject: il, complement: toVerb("gagner") }),
      "Il ambitionne de gagner.",
    ],
    [
      be(the("livre"), adjective("facile", { complement: toVerb("lire") })),
      "Le livre est facile à lire.",
    ],
    [be(the("but"), toVerb("gagner")), "Le but est de gagner."],
    [
      verb("tenir", {
        subject: je,
        complement: verb("venir", { subject: il, mood: "subjunctive" }),
      }),
      "Je tiens à ce qu'il vienne.",
    ],
    [
      verb("dire", { subject: il, complement: verb("venir", { subject: je, quoted: true }) }),
      'Il dit : "Je viens".',
    ],
    [
      asking("savoir", {
        subject: vous,
        complement: verb("habiter", { subject: il, modifier: adverb("où") }),
      }),
      "Savez-vous où il habite ?",
    ],
    [
      verb("commencer", { subject: il, complement: toVerb("comprendre") }),
      "Il commence à comprendre.",
    ],
    [verb("préférer", { subject: il, complement: toVerb("attendre") }), "Il préfère attendre."],
    [
      verb("oublier", { perfect: true, subject: tu, complement: toVerb("signer") }),
      "Tu as oublié de signer.",
    ],
    [
      verb("venir", { subject: il, complement: toVerb("partir", { preposition: "de" }) }),
      "Il vient de partir.",
    ],
    [
      verb("inviter", {
        subject: paul,
        object: { ...vous, id: "v" },
        complement: toVerb("rejoindre", { subject: ref("v"), object: the("groupe") }),
      }),
      "Paul vous invite à rejoindre le groupe.",
    ],
    [
      verb("demander", {
        subject: il,
        indirectObject: nous,
        complement: toVerb("identifier", { reflexive: true }),
      }),
      "Il nous demande de nous identifier.",
    ],
    [
      verb("sembler", {
        complement: toVerb("être", { subject: the("page"), predicate: adjective("prêt") }),
      }),
      "La page semble être prête.",
    ],
    [
      verb("faire", {
        perfect: true,
        subject: je,
        complement: toVerb("réparer", { object: elle }),
      }),
      "Je l'ai fait réparer.",
    ],
    [
      verb("vouloir", { subject: je, complement: toVerb("partir", { subject: paul }) }),
      "Je veux que Paul parte.",
    ],
    [
      verb("penser", {
        subject: nous,
        complement: verb("venir", { tense: "future", subject: elle }),
      }),
      "Nous pensons qu'elle viendra.",
    ],
    [
      be(elles, adjective("prêt", { complement: toVerb("partir", { preposition: "à" }) })),
      "Elles sont prêtes à partir.",
    ],
  ],
  "adverbs and adverbial clauses": [
    [
      verb("voter", { perfect: true, subject: vous, modifier: adverb("déjà") }),
      "Vous avez déjà voté.",
    ],
    [verb("dormir", { perfect: true, subject: il, modifier: adverb("bien") }), "Il a bien dormi."],
    [
      verb("aimer", { subject: il, object: the("thé"), modifier: adverb("beaucoup") }),
      "Il aime beaucoup le thé.",
    ],
    [
      verb("cliquer", {
        mood: "imperative",
        subject: vous,
        modifier: [adverb("ici"), toVerb("continuer", { preposition: "pour" })],
      }),
      "Cliquez ici pour continuer.",
      "Pour continuer, cliquez ici.",
    ],
    [
      verb("expirer", { subject: the("lien"), modifier: prep("dans", count("24", "heure")) }),
      "Le lien expire dans 24 heures.",
    ],
    [
      verb("partir", { subject: je, modifier: verb("pleuvoir", { conjunction: "si" }) }),
      "Je pars s'il pleut.",
      "S'il pleut, je pars.",
    ],
    [
      verb("sortir", {
        subject: il,
        modifier: toVerb("manger", { preposition: "après" }),
      }),
      "Il sort après avoir mangé.",
      "Après avoir mangé, il sort.",
    ],
  ],
  coordination: [
    [
      joined(
        "et",
        verb("manger", { perfect: true, negated: true, subject: { ...il, id: "s" } }),
        verb("dormir", { perfect: true, subject: ref("s") }),
      ),
      "Il n'a pas mangé et a dormi.",
      "Il n'a pas mangé et il a dormi.",
    ],
    [
      joined(
        "et",
        verb("se lever", { perfect: true, subject: { ...marie, id: "s" } }),
        verb("partir", { perfect: true, subject: ref("s") }),
      ),
      "Marie s'est levée et est partie.",
    ],
    [
      joined(
        "car",
        verb("rester", { subject: { ...paul, id: "s" } }),
        verb("travailler", { subject: ref("s") }),
      ),
      "Paul reste car il travaille.",
      "Paul reste, car il travaille.",
    ],
    [
      joined(
        "et",
        verb("lire", { subject: paul, object: the("lettre", { id: "l" }) }),
        verb("jeter", { subject: marie, object: ref("l") }),
      ),
      "Paul lit la lettre et Marie la jette.",
    ],
    [
      verb("aimer", {
        subject: joined(
          "et",
          paul,
          marie,
          count("3", "personne", { modifier: adjective("autre") }),
        ),
        object: of(vous, "photo"),
      }),
      "Paul, Marie et 3 autres personnes aiment votre photo.",
    ],
    [
      be(joined("ou", the("nom"), the("code")), adjective("incorrect")),
      "Le nom ou le code est incorrect.",
    ],
    [
      be(the("page"), joined("et", adjective("beau"), adjective("clair"))),
      "La page est belle et claire.",
    ],
    [
      verb("parler", { subject: il, indirectObject: joined("et", the("père"), the("mère")) }),
      "Il parle au père et à la mère.",
    ],
    [
      joined(
        "et",
        verb("entrer", { subject: { ...paul, id: "p" } }),
        verb("saluer", { subject: ref("p"), object: marie }),
      ),
      "Paul entre et salue Marie.",
    ],
    [
      joined("mais", verb("dormir", { subject: paul }), verb("lire", { subject: marie })),
      "Paul dort, mais Marie lit.",
      "Paul dort mais Marie lit.",
    ],
    [
      joined(
        "et",
        verb("vérifier", { mood: "imperative", subject: vous, object: the("code") }),
        verb("réessayer", { mood: "imperative", subject: vous }),
      ),
      "Vérifiez le code et réessayez.",
    ],
  ],
  "focus, address and quotation": [
    [verb("chanter", { subject: { ...marie, focus: true } }), "C'est Marie qui chante."],
    [verb("payer", { subject: { ...je, focus: true }, perfect: true }), "C'est moi qui ai payé."],
    [
      verb("venir", { mood: "imperative", subject: tu, vocative: paul, exclamation: true }),
      "Paul, viens !",
      "Viens, Paul !",
    ],
    [
      verb("partir", { subject: je, quoted: true, attribution: verb("dire", { subject: elle }) }),
      '"Je pars", dit-elle.',
    ],
    [verb("voter", { subject: thePl("membre", { only: true }) }), "Seuls les membres votent."],
  ],
};
