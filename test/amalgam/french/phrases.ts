import {
  elles,
  a,
  adjective,
  adverb,
  be,
  count,
  elle,
  il,
  ils,
  it,
  je,
  joined,
  marie,
  mass,
  name,
  noun,
  nous,
  number,
  of,
  passive,
  paul,
  prep,
  pronoun,
  quantifier,
  ref,
  some,
  symbol,
  that,
  the,
  thePl,
  tu,
  verb,
  vous,
} from "./forms.js";

const seeing = (object) => verb("voir", { subject: je, object });
const speaking = (phrase) => verb("parler", { subject: il, modifier: prep("de", phrase) });
const going = (place) => verb("aller", { subject: nous, modifier: prep("à", place) });
const giving = (object, indirectObject, more) =>
  verb("donner", { subject: tu, object, indirectObject, ...more });

export const PHRASES = {
  degree: [
    [be(il, adjective("grand", { degree: "comparative" })), "Il est plus grand."],
    [be(elle, adjective("bon", { degree: "superlative" })), "Elle est la meilleure."],
  ],
  plurals: [
    [seeing(thePl("journal")), "Je vois les journaux."],
    [seeing(thePl("réseau")), "Je vois les réseaux."],
    [seeing(thePl("œil")), "Je vois les yeux."],
    [seeing(thePl("lieu", { modifier: adjective("social") })), "Je vois les lieux sociaux."],
    [seeing(thePl("match", { modifier: adjective("final") })), "Je vois les matchs finals."],
    [seeing(the("fin", { possessor: the("rencontre") })), "Je vois la fin de la rencontre."],
    [seeing(thePl("prix")), "Je vois les prix."],
    [seeing(thePl("mot de passe")), "Je vois les mots de passe."],
    [seeing(thePl("pièce jointe")), "Je vois les pièces jointes."],
    [seeing(thePl("sous-dossier")), "Je vois les sous-dossiers."],
    [seeing(the("directeur", { gender: "feminine" })), "Je vois la directrice."],
    [seeing(a("utilisatrice")), "Je vois une utilisatrice."],
    [seeing(thePl("PDF")), "Je vois les PDF."],
  ],
  quantities: [
    [
      seeing(noun("champ", { number: "plural", quantifier: quantifier("tout") })),
      "Je vois tous les champs.",
    ],
    [seeing(count("2", "monsieur")), "Je vois 2 messieurs."],
    [
      verb("partir", { subject: il, modifier: count("11", "août", { modifier: number("2025") }) }),
      "Il part le 11 août 2025.",
      "Le 11 août 2025, il part.",
    ],
    [
      verb("partir", { subject: il, modifier: noun("mars", { modifier: number("1er") }) }),
      "Il part le 1er mars.",
      "Le 1er mars, il part.",
    ],
    [seeing(count("0", "message")), "Je vois 0 message."],
    [seeing(count("1", "message")), "Je vois 1 message."],
    [seeing(count("1,5", "litre")), "Je vois 1,5 litre."],
    [
      seeing(count("12", "message", { modifier: adjective("nouveau") })),
      "Je vois 12 nouveaux messages.",
    ],
    [seeing(count("vingt et un", "page")), "Je vois vingt et une pages."],
    [seeing(count("deux millions", "euro")), "Je vois deux millions d'euros."],
    [
      seeing(noun("erreur", { number: "plural", quantifier: quantifier("beaucoup") })),
      "Je vois beaucoup d'erreurs.",
    ],
    [seeing(noun("eau", { quantifier: quantifier("un peu") })), "Je vois un peu d'eau."],
    [seeing(thePl("page", { quantifier: quantifier("tout") })), "Je vois toutes les pages."],
    [seeing(noun("page", { quantifier: quantifier("chaque") })), "Je vois chaque page."],
    [seeing(noun("page", { quantifier: quantifier("quelques") })), "Je vois quelques pages."],
    [
      verb("payer", { subject: noun("client", { quantifier: quantifier("la plupart") }) }),
      "La plupart des clients paient.",
    ],
  ],
  adjectives: [
    [seeing(thePl("ami", { modifier: adjective("vieux") })), "Je vois les vieux amis."],
    [seeing(a("table", { modifier: adjective("bas") })), "Je vois une table basse."],
    [
      seeing(the("page", { modifier: adjective("récent", { modifier: adverb("le plus") }) })),
      "Je vois la page la plus récente.",
    ],
    [
      be(elle, adjective("bon", { modifier: [adverb("plus"), prep("que", il)] })),
      "Elle est meilleure que lui.",
    ],
    [be(elle, adjective("petit", { modifier: adverb("tout") })), "Elle est toute petite."],
    [seeing(a("version", { modifier: adjective("nouveau") })), "Je vois une nouvelle version."],
    [seeing(a("appareil", { modifier: adjective("nouveau") })), "Je vois un nouvel appareil."],
    [seeing(a("ordinateur", { modifier: adjective("vieux") })), "Je vois un vieil ordinateur."],
    [seeing(a("adresse", { modifier: adjective("invalide") })), "Je vois une adresse invalide."],
    [
      seeing(a("maison", { modifier: [adjective("blanc"), adjective("grand")] })),
      "Je vois une grande maison blanche.",
    ],
    [seeing(some("fleur", { modifier: adjective("beau") })), "Je vois de belles fleurs."],
    [seeing(some("option", { modifier: adjective("autre") })), "Je vois d'autres options."],
    [seeing(some("veste", { modifier: adjective("marron") })), "Je vois des vestes marron."],
    [
      seeing(count("deux", "page", { determiner: "definite", modifier: adjective("premier") })),
      "Je vois les deux premières pages.",
    ],
    [seeing(the("semaine", { modifier: adjective("prochain") })), "Je vois la semaine prochaine."],
    [seeing(the("siècle", { modifier: adjective("IIe") })), "Je vois le IIe siècle."],
    [be(thePl("donnée"), adjective("public")), "Les données sont publiques."],
    [be(the("clé"), adjective("court", { modifier: adverb("trop") })), "La clé est trop courte."],
    [
      be(marie, adjective("grand", { modifier: [adverb("plus"), prep("que", il)] })),
      "Marie est plus grande que lui.",
    ],
    [
      seeing(
        the("offre", {
          modifier: adjective("récent", { determiner: "definite", modifier: adverb("plus") }),
        }),
      ),
      "Je vois l'offre la plus récente.",
    ],
    [
      verb("trouver", { subject: je, object: the("idée"), predicate: adjective("bon") }),
      "Je trouve l'idée bonne.",
    ],
  ],
  possessives: [
    [seeing(of(je, "idée")), "Je vois mon idée."],
    [seeing(of(je, "idée", { modifier: adjective("grand") })), "Je vois ma grande idée."],
    [seeing(of(je, "maison", { modifier: adjective("ancien") })), "Je vois mon ancienne maison."],
    [seeing(of(je, "hache")), "Je vois ma hache."],
    [seeing(of(ils, "compte", { number: "plural" })), "Je vois leurs comptes."],
    [seeing(of({ ...tu, polite: true }, "facture")), "Je vois votre facture."],
    [
      seeing(the("voiture", { possessor: paul, modifier: adjective("rouge") })),
      "Je vois la voiture rouge de Paul.",
    ],
    [seeing(the("nom", { possessor: the("utilisateur") })), "Je vois le nom de l'utilisateur."],
    [
      verb("changer", { subject: { ...marie, id: "m" }, object: of(ref("m"), "adresse") }),
      "Marie change son adresse.",
    ],
  ],
  elision: [
    [verb("habiter", { subject: je, modifier: adverb("ici") }), "J'habite ici."],
    [speaking(the("hibou")), "Il parle du hibou."],
    [speaking(the("hôtel")), "Il parle de l'hôtel."],
    [speaking(the("hauteur")), "Il parle de la hauteur."],
    [speaking(the("historique")), "Il parle de l'historique."],
    [seeing(the("yaourt")), "Je vois le yaourt."],
    [seeing(number("onze", { determiner: "definite" })), "Je vois le onze."],
    [seeing(that("hangar")), "Je vois ce hangar."],
    [seeing(that("écran")), "Je vois cet écran."],
    [speaking(name("Anne")), "Il parle d'Anne."],
    [speaking(name("Yves")), "Il parle d'Yves."],
    [speaking(name("Yann")), "Il parle de Yann."],
    [
      verb("demander", { subject: je, complement: verb("venir", { question: true, subject: il }) }),
      "Je demande s'il vient.",
    ],
    [
      verb("demander", {
        subject: je,
        complement: verb("venir", { question: true, subject: elle }),
      }),
      "Je demande si elle vient.",
    ],
  ],
  contraction: [
    [going(the("arbre")), "Nous allons à l'arbre."],
    [going(the("bureau")), "Nous allons au bureau."],
    [going(name("Le Mans")), "Nous allons au Mans."],
    [going(name("Le Havre", { entity: "place" })), "Nous allons au Havre."],
    [
      verb("écrire", { subject: il, indirectObject: name("Le Corbusier", { entity: "person" }) }),
      "Il écrit à Le Corbusier.",
    ],
    [
      verb("écrire", {
        subject: il,
        indirectObject: joined("ainsi que", the("maire"), thePl("voisin")),
      }),
      "Il écrit au maire ainsi qu'aux voisins.",
    ],
    [
      verb("attendre", { subject: il, modifier: prep("jusqu'à", the("soir")) }),
      "Il attend jusqu'au soir.",
    ],
    [speaking(some("livre")), "Il parle de livres."],
    [speaking(a("livre")), "Il parle d'un livre."],
    [verb("boire", { subject: il, object: mass("eau") }), "Il boit de l'eau."],
    [going(name("France")), "Nous allons en France."],
    [going(name("Japon")), "Nous allons au Japon."],
    [going(name("Iran")), "Nous allons en Iran."],
    [going(name("États-Unis")), "Nous allons aux États-Unis."],
  ],
  pronouns: [
    [verb("penser", { subject: je, indirectObject: prep("à", elle) }), "Je pense à elle."],
    [verb("participer", { subject: je, indirectObject: it }), "J'y participe."],
    [
      verb("avoir", { subject: je, object: { ...elles, quantifier: number("trois") } }),
      "J'en ai trois.",
    ],
    [
      verb("voir", {
        perfect: true,
        subject: je,
        object: { ...elles, quantifier: quantifier("tout") },
      }),
      "Je les ai toutes vues.",
    ],
    [
      verb("penser", {
        subject: pronoun("chacun", { id: "c" }),
        modifier: ref("c", { preposition: "à" }),
      }),
      "Chacun pense à soi.",
    ],
    [giving(elle, ils), "Tu la leur donnes."],
    [giving(ils, nous), "Tu nous les donnes."],
    [giving(il, je, { mood: "imperative", negated: true }), "Ne me le donne pas."],
    [giving(elle, il, { mood: "imperative" }), "Donne-la-lui."],
    [
      giving({ pos: "pronoun", determiner: "partitive" }, je, { mood: "imperative" }),
      "Donne-m'en.",
    ],
    [verb("aller", { mood: "imperative", subject: tu, modifier: prep("à", it) }), "Vas-y."],
    [
      verb("envoyer", {
        mood: "imperative",
        subject: vous,
        object: il,
        indirectObject: name("Anne"),
      }),
      "Envoyez-le à Anne.",
    ],
    [
      verb("présenter", { subject: il, object: je, indirectObject: elle }),
      "Il me présente à elle.",
    ],
    [verb("venir", { subject: il, modifier: prep("avec", ils) }), "Il vient avec eux."],
    [speaking(it), "Il en parle."],
    [
      verb("plaire", { subject: the("offre"), object: ils }),
      "L'offre leur plaît.",
      "L'offre leur plait.",
    ],
    [verb("partir", { subject: joined("et", tu, je) }), "Toi et moi partons."],
    [
      verb("inviter", { perfect: true, subject: pronoun("on"), object: vous }),
      "On vous a invités.",
    ],
    [be(pronoun("ce"), of(vous, "fichier", { number: "plural" })), "Ce sont vos fichiers."],
    [verb("aimer", { subject: pronoun("je"), object: pronoun("tu") }), "Je t'aime."],
  ],
  "names and signs": [
    [
      passive("supprimer", the("fichier", { apposition: symbol("a.txt", { quoted: true }) }), {
        perfect: true,
      }),
      'Le fichier "a.txt" a été supprimé.',
    ],
    [verb("sonner", { subject: name("iPhone") }), "iPhone sonne."],
    [
      seeing(the("page", { modifier: number("4", { parenthetical: true }) })),
      "Je vois la page (4).",
    ],
    [verb("voter", { subject: the("commission", { proper: true }) }), "La Commission vote."],
  ],
};
