/** All that differs between the languages: dictionary forms, with no gender, plural or order. */
export const WORDS = {
  fr: {
    ...{ and: "et", ship: "expédier", send: "envoyer", invite: "inviter" },
    ...{ delete: "supprimer", receive: "recevoir", order: "commande", payment: "paiement" },
    ...{ photo: "photo", album: "album", invoice: "facture", message: "message" },
  },
  de: {
    ...{ and: "und", ship: "verschicken", send: "schicken", invite: "einladen" },
    ...{ delete: "löschen", receive: "erhalten", order: "Bestellung", payment: "Zahlung" },
    ...{ photo: "Foto", album: "Album", invoice: "Rechnung", message: "Nachricht" },
  },
};

export type Words = typeof WORDS.fr;
