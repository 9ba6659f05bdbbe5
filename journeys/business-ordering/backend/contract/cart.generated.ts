// Generated from openapi/cart.json by `npx vitest run wire-types --update`. Do not edit.

export type Contract = 'TwoYears' | 'MonthToMonth';
export type Dollars = number;
export type YesNo = 'Y' | 'N';
export type FlowType = 'STANDALONE' | 'DOUBLE_BUNDLE' | 'DOUBLE_FLEX' | 'TRIPLE_BUNDLE';
export type VoiceKind = 'PHONE' | 'BDV' | 'BDVW';
export type Device = 'desktop' | 'cordless' | 'app';
export type Dish = 'NA' | 'Satellite' | 'Dish';
export type BannerFlow = 'DATA' | 'HSI' | 'BDV' | 'VIDEO' | 'DATA_BDV' | 'FLEX' | 'BDV_DATA_VIDEO';
export type ShortText = string | null;
export type BundleReply = CartDetails | CartUpdateReply | 'Fail';
export type RefusalCode =
  | 'NOT_AVAILABLE'
  | 'STALE_OLD_ID'
  | 'CART_CHANGED'
  | 'OUT_OF_RANGE'
  | 'INVALID_DETAILS'
  | 'NO_NUMBERS'
  | 'ORDER_PLACED';
/**
 * @maxItems 50
 */
export type Packages = (
  | string
  | {
      PkgID: ShortText;
      PPPID?: ShortText;
      PrdCat?: ShortText;
    }
)[];
export type EmailText = string | null;
/**
 * @maxItems 50
 */
export type Counts = {
  PrdID: ShortText;
  CountInCart: number | null;
}[];
/**
 * @maxItems 50
 */
export type GlobalValues = {
  Key: 'IsBundle' | 'IsWinback' | 'IsConfTN' | 'ShipmentType';
  Value: ShortText;
}[];

export interface Operations {
  getProducts: {
    query: unknown;
    body: unknown;
    reply: Products;
  };
  getCart: {
    query: unknown;
    body: unknown;
    reply: CartDetails;
  };
  getFloatingCart: {
    query: unknown;
    body: unknown;
    reply: CartDetails;
  };
  getCartInfo: {
    query: unknown;
    body: CartInfoRequest;
    reply: CartDetails;
  };
  selectBundle: {
    query: unknown;
    body: BundleRequest;
    reply: BundleReply;
  };
  selectBdvBundle: {
    query: unknown;
    body: BundleRequest;
    reply: VoiceReply;
  };
  selectHsiPhoneBundle: {
    query: unknown;
    body: BundleRequest;
    reply: VoiceReply;
  };
  selectStandaloneBdv: {
    query: unknown;
    body: StandaloneBdvRequest;
    reply: VoiceReply;
  };
  selectPreferredVoice: {
    query: unknown;
    body: PreferredVoiceRequest;
    reply: VoiceReply;
  };
  getBdvNumbers: {
    query: {
      tnCount: string | number;
    };
    body: unknown;
    reply: NumberList;
  };
  resetBundle: {
    query: unknown;
    body: unknown;
    reply: CartUpdateReply;
  };
  discardCart: {
    query: unknown;
    body: unknown;
    reply: Discarded;
  };
  updateCart: {
    query: unknown;
    body: CartUpdateRequest;
    reply: CartUpdateReply;
  };
  updateFibre: {
    query: unknown;
    body: InternetChange;
    reply: CartUpdateReply;
  };
  updateHsi: {
    query: unknown;
    body: InternetChange;
    reply: CartUpdateReply;
  };
  updatePhone: {
    query: unknown;
    body: PhoneChange;
    reply: CartUpdateReply;
  };
  updateBdv: {
    query: unknown;
    body: BdvChange;
    reply: CartUpdateReply;
  };
  updateTv: {
    query: unknown;
    body: TvChange;
    reply: CartUpdateReply;
  };
  getTvPlans: {
    query: {
      type?: 'standalone_tv';
    };
    body: unknown;
    reply: TvPlans;
  };
  getYellowPageHeadings: {
    query: unknown;
    body: unknown;
    reply: Headings;
  };
  accept911: {
    query: unknown;
    body: Accept911Request;
    reply: Accept911Reply;
  };
  addTechTeamUser: {
    query: unknown;
    body: TechTeamUserRequest;
    reply: CartUpdateReply;
  };
  getWebPresenceCategories: {
    query: unknown;
    body: unknown;
    reply: Headings;
  };
  checkWebListing: {
    query: unknown;
    body: WebListingRequest;
    reply: WebListingReply;
  };
  getBroadbandLabel: {
    query: {
      planId: string;
    };
    body: unknown;
    reply: LabelReply;
  };
  storeBroadbandLabel: {
    query: unknown;
    body: StoreLabelRequest;
    reply: CartUpdateReply;
  };
}
export interface Products {
  DataInfo: InternetProducts;
  HSIBundleInfo: InternetProducts;
  PhoneInfo: BundleList;
  BDVInfo: BundleList;
  BDVFIOSDP: BundleList;
  BDVFIOSTP: BundleList;
  FlexInfo: BundleList;
  Bundles: Bundle[];
}
export interface InternetProducts {
  Plans: Plan[];
  Routers: Choice[];
}
export interface Plan {
  ProductId: string;
  BundleId: string;
  ProductName: string;
  ServiceType: 'FIOS' | 'DSL';
  Contract: Contract;
  Price: Dollars;
  WasPrice: Dollars | null;
  APPFBPrice: Dollars;
  APPFBPriceText: string;
  BundleRC: Dollars;
  DOWNSPEED: number;
  UPSPEED: number;
  BestForPlan: {
    Name: string;
  };
  Features: string[];
  PlanIncluded: {
    Name: string;
    toolTip: string;
  }[];
  fccLabel: BroadbandLabel;
  IsSelected: YesNo;
}
export interface BroadbandLabel {
  planId: string;
  planName: string;
  identifier: string;
  monthlyPrice: Dollars;
  contract: Contract;
  activationFee: Dollars;
  typicalDownloadMbps: number;
  typicalUploadMbps: number;
  typicalLatencyMs: number;
  dataIncluded: string;
}
export interface Choice {
  ProductId: string;
  ProductName: string;
  ProdOfferDesc: string;
  Price: Dollars;
  ListPrice: Dollars;
  PriceText: string;
  Billing: 'monthly' | 'once';
  installments: Installments | null;
  IsNone: boolean;
  IsSelected: YesNo;
  Quantity: number;
  MaxQuantity: number;
  FeatureList: string[];
  RouterType?: 'rent' | 'buy' | 'own';
  IPType?: 'Dynamic' | 'Static';
  ImgUrl?: string;
  Subcategory?: 'desktop' | 'cordless' | 'accessories';
  ProductSubChoice?: 'BDVIPPHONE' | 'BDVDESKPHONE';
  HandsetRole?: 'base' | 'additional';
}
export interface Installments {
  count: number;
  each: Dollars;
  last: Dollars;
}
export interface BundleList {
  Plans: Bundle[];
}
export interface Bundle {
  BID: string;
  BundleRC: Dollars;
  Contract: Contract;
  FlowType: FlowType;
  SC: string;
  SpeedPKGID: string | null;
  DOWN_SPEED: number | null;
  UP_SPEED: number | null;
  Voice: VoiceKind | null;
  TVPackagId: string | null;
}
export interface CartDetails {
  planDetails: Cart;
}
export interface Cart {
  svc_orderNo?: string;
  version: string;
  revision: string;
  headerInfo: {
    Title: string;
    PhoneTitle: string;
    Price: Dollars;
    BundlePrice: Dollars;
    ServiceType: 'FIOSDATA' | 'HSIDATA' | null;
    Ftype: FlowType;
    contract: Contract;
    isStandalone: boolean;
  };
  dataInfo: {
    planName: string;
    planPrice: Dollars;
  } | null;
  phoneInfo: {
    planName: string;
    planPrice: Dollars;
    noOfLines: number;
    lines: {
      TN: string;
      displayTN: string;
      planName: string;
      total: Dollars;
    }[];
    FaxLine: {
      keyWord: string;
      prdName: string;
      TN: string;
      displayTN: string;
      Price: Dollars;
    }[];
    phoneServices: {
      Name: string;
      Rc: Dollars;
    }[];
    subTotalPhoneServices: Dollars;
  } | null;
  tvInfo: {
    planName: string;
    planPrice: Dollars;
    tvServices: {
      prdName: string;
      Price: Dollars;
    }[];
    MovieChannelsPack: {
      channelName: string;
      Price: Dollars;
    }[];
    MoviechannelsPackPrice: Dollars;
    subTotalTvServices: Dollars;
  } | null;
  otherServices: {
    Product: string;
    ProdOfferDesc: string;
    price: Dollars;
  }[];
  BlueJeanInfo: {
    NumberOfLicenses: number;
  };
  offerInfo: {
    planName: string;
    headline: string;
    detail: string;
    planPrice: Dollars;
  }[];
  subTotals: {
    services: Dollars;
    otherServices: Dollars;
    savings: Dollars;
    Totalmonthlycharges: string;
    Totalmonthlychargesprice: Dollars;
  };
  equipmentAndOnetimeCharges: {
    offerName: string;
    price: Dollars;
    type: 'equipment' | 'fee';
    wavied: YesNo;
    installmentOption: YesNo;
    installments: Installments | null;
  }[];
  equipmentAndOnetimeChargesTotal: Dollars;
  taxAndOtherCharges: {
    taxAndotherCharges: {
      Name: string;
      price: Dollars;
    }[];
    subTotalTaxCharges: Dollars;
  };
  selections: Selections;
  choices: Choices;
  readiness: Readiness;
  context: OrderContext;
  notes: Notes;
}
export interface Selections {
  BundleId: string;
  servicesInCart: string;
  contract: Contract;
  internet: boolean;
  phone: boolean;
  tv: boolean;
  planId: string | null;
  IPType: 'Dynamic' | 'Static';
  voiceKind: VoiceKind | null;
  lineCount: number;
  lines: Line[];
  faxTN: string | null;
  equipmentChoice: 'Buy' | 'NoEquipment' | null;
  EquipMapping: {
    EqpID: string;
    Quantity: number;
    AddlHandset: number;
    TNs: string[];
  }[];
  ListingInfo: {
    CompanyName: string | null;
    FirstName: string | null;
    MidName: string | null;
    LastName: string | null;
    Degree: string | null;
    Designation: string | null;
    PhoneNo: string | null;
    Street: string | null;
    City: string | null;
    YellowPageHeading: string | null;
  };
  GlobalValues: {
    Key: string;
    Value: string;
  }[];
  accepted911: boolean;
  equipmentVisited: boolean;
  featuresVisited: boolean;
  tvPlanId: string | null;
  tvView: string | null;
  PeopleCount: number | null;
  SatelliteOrDish: Dish;
  tvTermsAccepted: boolean;
  NumberOfLicenses: number;
  techTeamUser: {
    FirstName: string;
    LastName: string;
    Phone: string;
    Email: string;
  } | null;
  webListing: {
    businessName: string;
    businessCategory: string;
    businessPhone: string | null;
    isBillingPhoneRequired: boolean;
    approved: boolean;
    message: string;
  } | null;
  storedLabel: BroadbandLabel | null;
  routers: string | null;
  extenders: string | null;
  additionalRouters: string | null;
  ipAddresses: string | null;
  installations: string | null;
  faxLines: string | null;
  maintenance: string | null;
  listings: string | null;
  powerReserve: string | null;
  recording: string | null;
  meetings: string | null;
  techTeam: string | null;
  webPresence: string | null;
  securityAndStorage: string[];
  support: string[];
  customPacks: string[];
  internationalPacks: string[];
  moviePacks: string[];
  specialityPacks: string[];
  sportsPacks: string[];
}
export interface Line {
  LineNO: number;
  TN: string;
  displayTN: string;
  planId: string;
  planChoices: {
    id: string;
    name: string;
    Price: Dollars;
    PriceText: string;
  }[];
  selected: Device;
  SubscriberType: string;
  Email: string | null;
  IsBDVWAdmin: YesNo;
}
export interface Choices {
  services: {
    internet: Tick;
    phone: Tick;
    tv: Tick;
  };
  plans: Plan[];
  voiceKinds: {
    kind: VoiceKind;
    ProductName: string;
    ProdOfferDesc: string;
    FeatureList: string[];
    Price: Dollars;
    BundleId: string;
    BundleRC: Dollars;
    operation: 'selectStandaloneBdv' | 'selectBdvBundle' | 'selectHsiPhoneBundle' | 'selectPreferredVoice';
  }[];
  lineCounts: number[];
  subscriberTypes: {
    id: string;
    name: string;
  }[];
  tvViews: {
    id: string;
    name: string;
  }[];
  tvPlans: TvPlan[];
  maxPeopleCount: number;
  routers: Choice[];
  extenders: Choice[];
  additionalRouters: Choice[];
  ipAddresses: Choice[];
  installations: Choice[];
  faxLines: Choice[];
  maintenance: Choice[];
  listings: Choice[];
  powerReserve: Choice[];
  recording: Choice[];
  meetings: Choice[];
  techTeam: Choice[];
  webPresence: Choice[];
  securityAndStorage: Choice[];
  support: Choice[];
  customPacks: Choice[];
  internationalPacks: Choice[];
  moviePacks: Choice[];
  specialityPacks: Choice[];
  sportsPacks: Choice[];
  jacks: Choice[];
  faxJacks: Choice[];
  phones: Choice[];
  tvEquipment: Choice[];
}
export interface Tick {
  offered: boolean;
  withBID: string;
  withoutBID: string;
}
export interface TvPlan {
  ProductId: string;
  ProductName: string;
  ProdOfferDesc: string;
  Keyword: string;
  TVView: string[];
  Price: Dollars;
  BundleRC: Dollars;
  Channels: number;
  CustomPacks: number;
  IsSelected: YesNo;
}
export interface Readiness {
  ready: boolean;
  internet: boolean;
  phone: boolean;
  tv: boolean;
  addOns: boolean;
  subscribers: boolean;
  gaps: Gap[];
}
export interface Gap {
  code: 'EMPTY' | 'FEATURES' | 'INTERNET' | 'ROUTER' | 'PHONE' | 'EQUIPMENT' | 'TV' | 'ADD_ONS';
  about:
    | 'services'
    | 'features'
    | 'internet'
    | 'router'
    | 'phoneService'
    | 'faxLine'
    | 'subscribers'
    | 'listing'
    | 'powerReserve'
    | 'notice911'
    | 'phones'
    | 'viewing'
    | 'customPacks'
    | 'tvEquipment'
    | 'techTeam'
    | 'webPresence';
  message: string;
}
export interface OrderContext {
  serviceAddress: string;
  state: string;
  zipCode: string;
  email: string | null;
  phone: string | null;
  contactName: string | null;
  businessName: string | null;
  campaignCode: string | null;
  SpeedType: string;
  flow: 'NON_BANNER_FLOW' | 'BANNER_FLOW' | 'BUNDLE_OFFER_FLOW';
  bannerFlow: BannerFlow | null;
  recommendedPlanId: string | null;
  JointofferStatus: YesNo;
  referral: boolean;
  digitalAgent: boolean;
  digitalLink: boolean;
}
export interface Notes {
  removed: string | null;
  bannerUnavailable: string | null;
  statementCredit: string | null;
  legal: string[];
}
export interface CartInfoRequest {
  type?: 'OC';
  SelectedDueDate?: ShortText;
  skipVo?: 'true' | 'false';
}
export interface BundleRequest {
  bundleID?: ShortText;
  tvID?: ShortText;
  nLines?: string | number;
  contract?: Contract;
  hcid?: ShortText;
  ptype?: ShortText;
  bRc?: string | number;
  upselSelected?: ShortText;
}
export interface CartUpdateReply {
  Status: 'SUCCESS' | 'FAILURE';
  ErrorCode?: RefusalCode;
  ErrorMessage?: string;
  planDetails: Cart;
}
export interface VoiceReply {
  Status: 'SUCCESS' | 'FAILURE';
  ErrorCode?: RefusalCode;
  ErrorMessage?: string;
  planDetails: Cart;
  TNList: NumberList;
  FaxTNList: NumberList;
  FaxLineInfo: Choice[];
}
export interface NumberList {
  TNObject: {
    TN: string;
  }[];
}
export interface StandaloneBdvRequest {
  bundleID?: ShortText;
  bRc?: string | number;
  Nlines?: string | number;
  contract?: Contract;
}
export interface PreferredVoiceRequest {
  BID?: ShortText;
  RC?: string | number;
  nlines?: string | number;
}
export interface Discarded {
  Status: 'SUCCESS';
}
export interface CartUpdateRequest {
  ProductType: 'FIOSDATA' | 'FIOS' | 'HSIDATA' | 'HSI' | 'TV' | 'BDV' | 'VOICE' | 'VAS';
  ModelPost: CartChange;
}
export interface CartChange {
  DataSelection?: Swap;
  DataPlanSelection?: Swap;
  RouterSelection?: Swap;
  ExtenderSelection?: Swap;
  InstallationSelection?: Swap;
  AddlRouterSelection?: Swap;
  AddlDataPlanSelection?: Swap;
  SelectedVASPlans?: Packages;
  SelectedPPS?: Packages;
  /**
   * @maxItems 50
   */
  BundleChoiceOffers?: string[];
  /**
   * @maxItems 50
   */
  PhoneLines?: LineChange[];
  BundleSelection?: Swap;
  Maintenance?: Swap;
  Jacks?: Counts;
  DirListing?: Swap;
  ListingInfo?: ListingChange;
  GlobalValues?: GlobalValues;
  FaxLines?: {
    OldID?: ShortText;
    NewID?: ShortText;
    /**
     * @maxItems 50
     */
    SelectedFaxlines?: {
      OldTN?: ShortText;
    }[];
  };
  FaxJacks?: Counts;
  BatterySelected?: 'Yes' | 'No';
  /**
   * @maxItems 50
   */
  BdvPhoneLines?: LineChange[];
  BdvBundleSelection?: Swap;
  BdvMaintenance?: Swap;
  BdvJacks?: Counts;
  BdvDirListing?: Swap;
  BdvListingInfo?: ListingChange;
  BdvGlobalValues?: GlobalValues;
  EquipmentChoice?: 'Buy' | 'NoEquipment';
  /**
   * @maxItems 50
   */
  EquipMapping?: {
    EqpID: ShortText;
    Quantity?: number | null;
    AddlHandset?: number;
    /**
     * @maxItems 50
     */
    TNs?: string[];
  }[];
  SectionVisited?: 'equipment' | 'features';
  ViewSelection?: Swap;
  PlanSelection?: Swap;
  SelectedEquipments?: Counts;
  /**
   * @maxItems 50
   */
  CustomSelection?: string[];
  /**
   * @maxItems 50
   */
  InternationalSelection?: string[];
  /**
   * @maxItems 50
   */
  MovieSelection?: string[];
  /**
   * @maxItems 50
   */
  SpecialitySelection?: string[];
  /**
   * @maxItems 50
   */
  SportsSelection?: string[];
  RecordShow?: ShortText;
  SatelliteOrDish?: Dish;
  PeopleCount?: number | null;
  TOSAccepted?: YesNo;
  TOSDone?: YesNo;
  QNDone?: YesNo;
  MeetingSelection?: Swap;
  NumberOfLicenses?: number;
  TechTeamSelection?: Swap;
  WebPresenceSelection?: Swap;
}
export interface Swap {
  OldID?: ShortText;
  NewID?: ShortText;
}
export interface LineChange {
  LineNO: number;
  OldPlanID?: ShortText;
  NewPlanID?: ShortText;
  OldTN?: ShortText;
  NewTN?: ShortText;
  selected?: Device;
  SubscriberInfo?: {
    TN?: ShortText;
    SubscriberType?: ShortText;
    Email?: EmailText;
    IsBDVWAdmin?: YesNo;
  };
}
export interface ListingChange {
  CompanyName?: ShortText;
  FirstName?: ShortText;
  MidName?: ShortText;
  LastName?: ShortText;
  Degree?: ShortText;
  Designation?: ShortText;
  PhoneNo?: ShortText;
  Street?: ShortText;
  City?: ShortText;
  YellowPageHeading?: ShortText;
}
export interface InternetChange {
  DataSelection?: Swap;
  DataPlanSelection?: Swap;
  RouterSelection?: Swap;
  ExtenderSelection?: Swap;
  InstallationSelection?: Swap;
  AddlRouterSelection?: Swap;
  AddlDataPlanSelection?: Swap;
  SelectedVASPlans?: Packages;
  SelectedPPS?: Packages;
  /**
   * @maxItems 50
   */
  BundleChoiceOffers?: string[];
}
export interface PhoneChange {
  /**
   * @maxItems 50
   */
  PhoneLines?: LineChange[];
  BundleSelection?: Swap;
  Maintenance?: Swap;
  Jacks?: Counts;
  DirListing?: Swap;
  ListingInfo?: ListingChange;
  GlobalValues?: GlobalValues;
  FaxLines?: {
    OldID?: ShortText;
    NewID?: ShortText;
    /**
     * @maxItems 50
     */
    SelectedFaxlines?: {
      OldTN?: ShortText;
    }[];
  };
  FaxJacks?: Counts;
  BatterySelected?: 'Yes' | 'No';
}
export interface BdvChange {
  /**
   * @maxItems 50
   */
  BdvPhoneLines?: LineChange[];
  BdvBundleSelection?: Swap;
  BdvMaintenance?: Swap;
  BdvJacks?: Counts;
  BdvDirListing?: Swap;
  BdvListingInfo?: ListingChange;
  BdvGlobalValues?: GlobalValues;
  FaxLines?: {
    OldID?: ShortText;
    NewID?: ShortText;
    /**
     * @maxItems 50
     */
    SelectedFaxlines?: {
      OldTN?: ShortText;
    }[];
  };
  FaxJacks?: Counts;
  BatterySelected?: 'Yes' | 'No';
  EquipmentChoice?: 'Buy' | 'NoEquipment';
  /**
   * @maxItems 50
   */
  EquipMapping?: {
    EqpID: ShortText;
    Quantity?: number | null;
    AddlHandset?: number;
    /**
     * @maxItems 50
     */
    TNs?: string[];
  }[];
  SectionVisited?: 'equipment' | 'features';
}
export interface TvChange {
  ViewSelection?: Swap;
  PlanSelection?: Swap;
  SelectedEquipments?: Counts;
  /**
   * @maxItems 50
   */
  CustomSelection?: string[];
  /**
   * @maxItems 50
   */
  InternationalSelection?: string[];
  /**
   * @maxItems 50
   */
  MovieSelection?: string[];
  /**
   * @maxItems 50
   */
  SpecialitySelection?: string[];
  /**
   * @maxItems 50
   */
  SportsSelection?: string[];
  RouterSelection?: Swap;
  RecordShow?: ShortText;
  SatelliteOrDish?: Dish;
  PeopleCount?: number | null;
  TOSAccepted?: YesNo;
  TOSDone?: YesNo;
  QNDone?: YesNo;
  SelectedPPS?: Packages;
}
export interface TvPlans {
  TVView: string | null;
  Plans: TvPlan[];
}
export interface Headings {
  data: {
    id: string;
    name: string;
  }[];
}
export interface Accept911Request {
  IsAccepted: YesNo;
  IsChecked?: YesNo;
}
export interface Accept911Reply {
  APIStatus: 'Success' | 'Failure';
  IsAccepted: YesNo;
  ErrorCode?: RefusalCode;
  ErrorMessage?: string;
  planDetails: Cart;
}
export interface TechTeamUserRequest {
  FirstName: ShortText;
  LastName: ShortText;
  Phone: ShortText;
  Email: EmailText;
  SessionId?: ShortText;
  VasId?: ShortText;
  VasProdId?: ShortText;
}
export interface WebListingRequest {
  businessName: ShortText;
  businessCategory: ShortText;
  businessPhone?: ShortText;
  isBillingPhoneRequired: boolean;
}
export interface WebListingReply {
  success: boolean;
  potentialDuplicate: boolean;
  message: string;
  ErrorCode?: RefusalCode;
  ErrorMessage?: string;
  planDetails: Cart;
}
export interface LabelReply {
  fccLabel: BroadbandLabel;
  fccTemplate: string;
  body: string;
}
export interface StoreLabelRequest {
  planId?: ShortText;
}
